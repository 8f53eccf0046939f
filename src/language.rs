//! The game's words, from the Fluent files in `assets/languages`.

use bevy::prelude::*;
use clap::ValueEnum;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use jiff::{Timestamp, civil::Date, tz::TimeZone};
use serde::{Deserialize, Serialize};

/// A language that the game speaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ValueEnum)]
#[non_exhaustive]
pub enum Language {
    /// English
    #[serde(rename = "en")]
    #[value(name = "en")]
    English,
    /// Simplified Chinese
    #[serde(rename = "zh-CN")]
    #[value(name = "zh-CN")]
    SimplifiedChinese,
    /// Traditional Chinese
    #[serde(rename = "zh-TW")]
    #[value(name = "zh-TW")]
    TraditionalChinese,
}

impl Language {
    fn source(self) -> (&'static str, &'static str) {
        match self {
            Self::English => ("en", include_str!("../assets/languages/en.ftl")),
            Self::SimplifiedChinese => ("zh-CN", include_str!("../assets/languages/zh-CN.ftl")),
            Self::TraditionalChinese => ("zh-TW", include_str!("../assets/languages/zh-TW.ftl")),
        }
    }

    /// A Chinese font must come from the system.
    pub(crate) fn is_chinese(self) -> bool {
        matches!(self, Self::SimplifiedChinese | Self::TraditionalChinese)
    }

    /// The id of the message that names it.
    pub(crate) fn name_id(self) -> String {
        format!("language-{}", self.source().0.to_lowercase())
    }

    /// The best match for a locale such as `zh-Hant-HK`.
    fn for_locale(locale: &str) -> Self {
        let parts: Vec<_> = locale.split(['-', '_', '.']).collect();
        let has = |wanted: &[&str]| parts.iter().any(|part| wanted.contains(part));
        match parts[0] {
            "zh" if !has(&["Hans"]) && has(&["Hant", "TW", "HK", "MO"]) => Self::TraditionalChinese,
            "zh" => Self::SimplifiedChinese,
            _ => Self::English,
        }
    }
}

/// The language in the settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(
    rename_all = "lowercase",
    expecting = "a language is system, en, zh-CN or zh-TW"
)]
pub(crate) enum LanguageChoice {
    System,
    #[serde(untagged)]
    Fixed(Language),
}

impl LanguageChoice {
    pub(crate) fn all() -> Vec<Self> {
        let fixed = Language::value_variants().iter().copied().map(Self::Fixed);
        [Self::System].into_iter().chain(fixed).collect()
    }

    pub(crate) fn resolve(self) -> Language {
        match self {
            Self::System => Language::for_locale(&sys_locale::get_locale().unwrap_or_default()),
            Self::Fixed(language) => language,
        }
    }
}

/// The language from the command line. It holds until the player picks one in the settings.
#[derive(Resource)]
pub(crate) struct LanguageOverride(pub(crate) Option<Language>);

/// Looks up messages in one language.
#[derive(Resource)]
pub(crate) struct Words(FluentBundle<FluentResource>);

impl Words {
    pub(crate) fn new(language: Language) -> Self {
        let (tag, source) = language.source();
        let mut bundle = FluentBundle::new_concurrent(tag.parse().into_iter().collect());
        // egui would draw the marks that isolate right-to-left text as boxes.
        bundle.set_use_isolating(false);
        let messages = FluentResource::try_new(source.to_owned());
        bundle.add_resource_overriding(messages.expect("the tests parse every language"));
        Self(bundle)
    }

    pub(crate) fn get(&self, id: &str) -> String {
        self.with(id, [])
    }

    /// A missing message shows as `<id>`, which the tests look for on every screen.
    pub(crate) fn with<const N: usize>(
        &self,
        id: &str,
        arguments: [(&str, FluentValue); N],
    ) -> String {
        let Some(pattern) = self.0.get_message(id).and_then(|message| message.value()) else {
            return format!("<{id}>");
        };
        let arguments = FluentArgs::from_iter(arguments);
        self.0
            .format_pattern(pattern, Some(&arguments), &mut Vec::new())
            .into_owned()
    }
}

/// A length of time as `1:42`, or `2:01:42`.
pub(crate) fn clock(milliseconds: u64) -> String {
    let seconds = milliseconds / 1000;
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// The player's own date at `moment`.
pub(crate) fn local_date(moment: Timestamp) -> Date {
    TimeZone::system().to_datetime(moment).date()
}

#[cfg(test)]
mod tests {
    use super::{Language::*, *};

    #[test]
    fn the_system_locale_picks_the_script() {
        for (locale, language) in [
            ("zh-CN", SimplifiedChinese),
            ("zh-Hans-HK", SimplifiedChinese),
            ("zh_TW.UTF-8", TraditionalChinese),
            ("zh-Hant", TraditionalChinese),
            ("en-HK", English),
            ("", English),
        ] {
            assert_eq!(Language::for_locale(locale), language, "{locale}");
        }
    }
}
