//! The game's words, from the Fluent files in `assets/languages`.

use bevy::prelude::*;
use clap::ValueEnum;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use jiff::{Timestamp, civil::Date, tz::TimeZone};
use serde::{Deserialize, Serialize};
use unic_langid::LanguageIdentifier;

use crate::{assets, autopilot::Character, text::right_to_left};

/// The locales that each language serves. The first that fits is taken, so a script outranks a region.
const LOCALES: [(&str, Language); 13] = [
    ("en", Language::English),
    ("zh-Hans", Language::SimplifiedChinese),
    ("zh-Hant", Language::TraditionalChinese),
    ("zh-TW", Language::TraditionalChinese),
    ("zh-HK", Language::TraditionalChinese),
    ("zh-MO", Language::TraditionalChinese),
    ("zh", Language::SimplifiedChinese),
    ("es", Language::Spanish),
    ("pt", Language::BrazilianPortuguese),
    ("fr", Language::French),
    ("de", Language::German),
    ("ru", Language::Russian),
    ("ja", Language::Japanese),
];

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
    /// Spanish
    #[serde(rename = "es")]
    #[value(name = "es")]
    Spanish,
    /// Brazilian Portuguese
    #[serde(rename = "pt-BR")]
    #[value(name = "pt-BR")]
    BrazilianPortuguese,
    /// French
    #[serde(rename = "fr")]
    #[value(name = "fr")]
    French,
    /// German
    #[serde(rename = "de")]
    #[value(name = "de")]
    German,
    /// Russian
    #[serde(rename = "ru")]
    #[value(name = "ru")]
    Russian,
    /// Japanese
    #[serde(rename = "ja")]
    #[value(name = "ja")]
    Japanese,
}

impl Language {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        Self::value_variants().iter().copied()
    }

    /// The language's name in the settings and on the command line, which also names its file.
    pub(crate) fn tag(self) -> &'static str {
        serde_variant::to_variant_name(&self).unwrap_or_default()
    }

    /// A font for Chinese or Japanese must come from the system.
    pub(crate) fn is_cjk(self) -> bool {
        matches!(
            self,
            Self::SimplifiedChinese | Self::TraditionalChinese | Self::Japanese
        )
    }

    /// The language's own name for itself, unless that would need a font that is not loaded.
    pub(crate) fn name(self, words: &Words) -> String {
        match self {
            Self::English => "English".into(),
            Self::Spanish => "Español".into(),
            Self::BrazilianPortuguese => "Português (BR)".into(),
            Self::French => "Français".into(),
            Self::German => "Deutsch".into(),
            Self::Russian => "Русский".into(),
            Self::SimplifiedChinese => words.get("language-zh-cn"),
            Self::TraditionalChinese => words.get("language-zh-tw"),
            Self::Japanese => words.get("language-ja"),
        }
    }

    /// The language for a locale such as `zh-Hant-HK`, if the game has one.
    fn for_locale(locale: &str) -> Option<Self> {
        // These two ask a program not to translate.
        if matches!(locale, "C" | "POSIX") {
            return Some(Self::English);
        }
        let wanted: LanguageIdentifier = locale.parse().ok()?;
        let served = LOCALES.map(|(tag, _)| tag.parse::<LanguageIdentifier>().unwrap_or_default());
        let best =
            negotiate_languages(&[wanted], &served, None, NegotiationStrategy::Lookup).pop()?;
        let index = served.iter().position(|tag| tag == best)?;
        let (_, language) = LOCALES[index];
        Some(language)
    }
}

/// The language in the settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(
    rename_all = "lowercase",
    expecting = "a language is system, en, zh-CN, zh-TW, es, pt-BR, fr, de, ru or ja"
)]
pub(crate) enum LanguageChoice {
    System,
    #[serde(untagged)]
    Fixed(Language),
}

impl LanguageChoice {
    pub(crate) fn all() -> Vec<Self> {
        let mut choices = vec![Self::System];
        choices.extend(Language::all().map(Self::Fixed));
        choices
    }

    /// Those of our languages that the player would like, the favourite first.
    pub(crate) fn preferred(self) -> Vec<Language> {
        match self {
            Self::System => sys_locale::get_locales()
                .filter_map(|locale| Language::for_locale(&locale))
                .collect(),
            Self::Fixed(language) => vec![language],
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
        Self::read(language.tag()).expect("the tests parse every language")
    }

    /// Checks the changed file of the language `tag`, and reads the language in use again.
    #[cfg(feature = "dev_tools")]
    pub(crate) fn reload(&mut self, tag: &str) -> Result {
        Self::read(tag)?;
        *self = Self::read(&self.0.locales[0].to_string())?;
        Ok(())
    }

    fn read(tag: &str) -> Result<Self> {
        Self::of_source(tag, source(tag)?)
    }

    /// A message that the source `own` lacks is taken from the English.
    fn of_source(tag: &str, own: &str) -> Result<Self> {
        let mut bundle = FluentBundle::new_concurrent(vec![tag.parse()?]);
        // Fluent would wrap every value in direction marks, which only right-to-left text needs.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::String(name) if right_to_left::is_in(name) => {
                Some(right_to_left::isolate(name))
            }
            _ => None,
        }));
        let english = Language::English.tag();
        if tag != english {
            bundle.add_resource_overriding(parse(source(english)?)?);
        }
        bundle.add_resource_overriding(parse(own)?);
        Ok(Self(bundle))
    }

    pub(crate) fn get(&self, id: &str) -> String {
        self.with(id, [])
    }

    /// The name of the rival who has this one of the theme's snakes.
    pub(crate) fn rival(&self, colour: usize) -> String {
        self.get(&format!("rival-{}", Character::of_colour(colour).id()))
    }

    /// A species with no message goes by the name of its file.
    pub(crate) fn creature(&self, name: &str) -> String {
        let id = format!("creature-{name}");
        if self.0.has_message(&id) {
            self.get(&id)
        } else {
            name.to_owned()
        }
    }

    /// Someone with no name goes by their seat.
    pub(crate) fn person(&self, name: &str, seat: usize) -> String {
        if name.is_empty() {
            self.with("seat-person", [("number", (seat + 1).into())])
        } else {
            name.to_owned()
        }
    }

    /// For a message that need not exist, such as one about a creature that someone has added.
    pub(crate) fn find(&self, id: &str) -> Option<String> {
        self.0.has_message(id).then(|| self.get(id))
    }

    pub(crate) fn with<const N: usize>(
        &self,
        id: &str,
        arguments: [(&str, FluentValue); N],
    ) -> String {
        self.format(id, &FluentArgs::from_iter(arguments))
    }

    /// A message that even the English lacks shows as `<id>`, which the tests look for on every screen.
    pub(crate) fn format(&self, id: &str, arguments: &FluentArgs) -> String {
        let Some(pattern) = self.0.get_message(id).and_then(|message| message.value()) else {
            return format!("<{id}>");
        };
        self.0
            .format_pattern(pattern, Some(arguments), &mut Vec::new())
            .into_owned()
    }
}

fn source(tag: &str) -> Result<&'static str> {
    assets::text(&format!("languages/{tag}.ftl"))
}

fn parse(source: &str) -> Result<FluentResource> {
    let messages = FluentResource::try_new(source.to_owned());
    Ok(messages.map_err(|(_, errors)| errors[0].clone())?)
}

/// A length of time as `1:42`, or `2:01:42`.
pub(crate) fn clock(milliseconds: u64) -> String {
    let seconds = milliseconds / 1000;
    let minutes = seconds / 60;
    let hours = minutes / 60;
    if hours == 0 {
        format!("{minutes}:{:02}", seconds % 60)
    } else {
        format!("{hours}:{:02}:{:02}", minutes % 60, seconds % 60)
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
    fn a_missing_message_is_in_english() {
        let words = Words::of_source("de", "play = Spielen").expect("valid");
        assert_eq!([words.get("play"), words.get("quit")], ["Spielen", "Quit"]);
    }

    #[test]
    fn the_system_locale_picks_the_script() {
        for (locale, language) in [
            ("zh-CN", SimplifiedChinese),
            ("zh-Hans-HK", SimplifiedChinese),
            ("zh-TW", TraditionalChinese),
            ("zh-Hant", TraditionalChinese),
            ("pt-PT", BrazilianPortuguese),
            ("ja", Japanese),
            ("en-HK", English),
            ("zh-MO", TraditionalChinese),
            ("zh-SG", SimplifiedChinese),
            ("es-419", Spanish),
            ("C", English),
        ] {
            assert_eq!(Language::for_locale(locale), Some(language), "{locale}");
        }
        for locale in ["ko-KR", "und", "", "no such thing"] {
            assert_eq!(Language::for_locale(locale), None, "{locale}");
        }
    }
}
