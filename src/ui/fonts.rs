//! The built-in typeface, and more from the system as the language or some text needs them.

use std::{
    collections::BTreeSet,
    sync::Arc,
    thread::{self, JoinHandle},
};

use bevy::prelude::*;
use bevy_egui::{
    EguiContext,
    egui::{Context, FontData, FontDefinitions, FontFamily, Id, epaint::text::VariationCoords},
};

use super::{
    UiSet,
    system_fonts::{self, Face, Typeface},
};
use crate::{
    activity::Activity,
    player::settings::Settings,
    text::language::{Language, LanguageOverride, Words},
};

const INTER: Face = Face {
    file: damascene_fonts_inter::INTER_VARIABLE,
    index: 0,
};

const REGULAR_WEIGHT: f32 = 480.0;
const BOLD_WEIGHT: f32 = 770.0;
const HEAVY_WEIGHT: f32 = 900.0;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<LanguageHasNoFont>();
    app.insert_resource(Words::new(Language::English))
        .insert_resource(Fonts::new(Language::English, None));
    app.add_systems(
        Update,
        (follow_language, find_missing_letters)
            .chain()
            .in_set(UiSet::Fonts),
    );
}

/// The system has no font for the player's language, so the game is in English.
#[derive(Message)]
pub(super) struct LanguageHasNoFont;

pub(super) fn bold() -> FontFamily {
    FontFamily::Name("bold".into())
}

pub(super) fn heavy() -> FontFamily {
    FontFamily::Name("heavy".into())
}

/// Notes the letters of `text`, so that fonts are found for them. A name can be in any script, whatever the language.
pub(super) fn note_letters(egui: &Context, text: &str) {
    if !text.is_ascii() {
        egui.data_mut(|data| {
            let shown = data.get_temp_mut_or_default::<ShownLetters>(Id::NULL);
            shown.0.extend(text.chars().filter(|it| !it.is_ascii()));
        });
    }
}

/// The letters that have been shown since the last search, in egui's memory.
#[derive(Clone, Default)]
struct ShownLetters(BTreeSet<char>);

#[derive(Resource)]
pub(super) struct Fonts {
    language: Language,
    from_system: Vec<Typeface>,
    /// The letters that have a font, or for which one has been sought.
    checked: BTreeSet<char>,
    search: Option<JoinHandle<Vec<Typeface>>>,
}

impl Fonts {
    fn new(language: Language, typeface: Option<Typeface>) -> Self {
        Self {
            language,
            from_system: Vec::from_iter(typeface),
            checked: BTreeSet::new(),
            search: None,
        }
    }

    /// The fonts for `language`, or `None` if the system has none.
    fn for_language(language: Language) -> Option<Self> {
        if language.is_cjk() {
            let typeface = system_fonts::for_language(language)?;
            Some(Self::new(language, Some(typeface)))
        } else {
            Some(Self::new(language, None))
        }
    }

    /// egui's own fonts stay at the end of each family, for the odd symbol.
    fn definitions(&self) -> FontDefinitions {
        let mut fonts = FontDefinitions::default();
        let fallbacks = fonts.families[&FontFamily::Proportional].clone();
        for (family, weight) in [
            (FontFamily::Proportional, REGULAR_WEIGHT),
            (bold(), BOLD_WEIGHT),
            (heavy(), HEAVY_WEIGHT),
        ] {
            let is_bold = family != FontFamily::Proportional;
            let face = |it: &Typeface| if is_bold { it.bold } else { it.regular };
            let faces = [INTER].into_iter().chain(self.from_system.iter().map(face));
            let mut names = Vec::new();
            for Face { file, index } in faces {
                let mut font = FontData::from_static(file);
                font.index = index;
                font.tweak.coords = VariationCoords::new([(b"wght", weight)]);
                // Hinting looks through the whole font at each change of size, and thick strokes are sharp without it.
                font.tweak.hinting = Some(!is_bold);
                let name = format!("{family} {}", names.len());
                fonts.font_data.insert(name.clone(), Arc::new(font));
                names.push(name);
            }
            names.extend(fallbacks.clone());
            fonts.families.insert(family, names);
        }
        fonts
    }
}

/// The language's own font is loaded at once, since without it no screen could be read.
fn follow_language(
    mut egui: Single<&mut EguiContext>,
    mut words: ResMut<Words>,
    mut fonts: ResMut<Fonts>,
    mut no_font: MessageWriter<LanguageHasNoFont>,
    settings: Res<Settings>,
    overridden: Res<LanguageOverride>,
    mut followed: Local<Option<Vec<Language>>>,
) {
    if !settings.is_changed() && !overridden.is_changed() {
        return;
    }
    let preferred = match overridden.0 {
        Some(language) => vec![language],
        None => settings.language.preferred(),
    };
    if followed.as_ref() == Some(&preferred) {
        return;
    }
    let legible = preferred.iter().copied().find_map(Fonts::for_language);
    *fonts = legible.unwrap_or(Fonts::new(Language::English, None));
    *words = Words::new(fonts.language);
    if fonts.language == Language::English && preferred.first().is_some_and(|it| it.is_cjk()) {
        no_font.write(LanguageHasNoFont);
    }
    egui.get_mut().set_fonts(fonts.definitions());
    *followed = Some(preferred);
}

/// The search has a thread of its own, since a new name may turn up in the middle of a round.
fn find_missing_letters(
    mut egui: Single<&mut EguiContext>,
    mut fonts: ResMut<Fonts>,
    mut activity: ResMut<Activity>,
) {
    let egui = egui.get_mut();
    if let Some(search) = fonts.search.take_if(|search| search.is_finished()) {
        fonts.from_system.extend(search.join().unwrap_or_default());
        egui.set_fonts(fonts.definitions());
        activity.keep_animating();
    }
    if fonts.search.is_some() {
        activity.keep_animating();
        return;
    }
    let shown = egui.data_mut(|data| data.remove_temp::<ShownLetters>(Id::NULL));
    let mut letters = Vec::from_iter(shown.unwrap_or_default().0);
    letters.retain(|letter| !fonts.checked.contains(letter));
    fonts.checked.extend(&letters);
    if letters.is_empty() {
        return;
    }
    let definitions = fonts.definitions();
    for name in &definitions.families[&FontFamily::Proportional] {
        let font = &definitions.font_data[name];
        letters.retain(|&letter| !system_fonts::can_draw(&font.font, font.index, letter));
    }
    if !letters.is_empty() {
        let language = fonts.language;
        let search = thread::spawn(move || system_fonts::for_letters(letters, language));
        fonts.search = Some(search);
        activity.keep_animating();
    }
}
