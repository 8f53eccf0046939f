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

    /// Its font must then come from the system.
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
    use std::collections::{BTreeMap, BTreeSet};

    use super::{Language::*, *};
    use crate::game::Twist;

    /// Each message's id, with the variables that it uses.
    fn messages(language: Language) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
        let mut messages = BTreeMap::<_, BTreeSet<_>>::new();
        let mut id = "";
        for line in language
            .source()
            .1
            .lines()
            .filter(|line| !line.starts_with('#'))
        {
            if line.starts_with(|first: char| first.is_ascii_lowercase()) {
                id = line.split(' ').next().unwrap_or_default();
            }
            let variables = line
                .split('$')
                .skip(1)
                .filter_map(|rest| rest.split(' ').next());
            messages.entry(id).or_default().extend(variables);
        }
        messages
    }

    #[test]
    fn every_language_has_every_message_with_the_same_variables() {
        for &language in Language::value_variants() {
            assert_eq!(messages(language), messages(English), "{language:?}");
            let words = Words::new(language);
            assert!(
                messages(language)
                    .keys()
                    .all(|id| id.is_empty() || words.0.has_message(id))
            );
        }
    }

    #[test]
    fn every_twist_has_its_words() {
        let words = Words::new(English);
        for &twist in Twist::all() {
            let name = twist.name();
            assert_eq!(serde_json::json!(twist), name, "the name is the variant's");
            let mut ids = vec![format!("twist-{name}"), format!("about-twist-{name}")];
            ids.extend(twist.info().solo_only.map(|_| format!("unfit-{name}")));
            let clashes = Twist::all()
                .iter()
                .filter(|&&other| twist < other && twist.clash_with(other).is_some());
            ids.extend(clashes.map(|other| format!("clash-{name}-{}", other.name())));
            ids.retain(|id| !words.0.has_message(id));
            assert!(ids.is_empty(), "assets/languages lacks {ids:?}");
        }
    }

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
