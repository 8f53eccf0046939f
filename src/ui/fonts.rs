//! The built-in typeface, and a Chinese or Japanese one from the system once some text needs it.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::{
    EguiContext,
    egui::{Context, FontData, FontDefinitions, FontFamily, Id, epaint::text::VariationCoords},
};
use fontdb::{Database, Family, Query, Weight};

use super::notices::Notices;
use crate::{
    language::{Language, LanguageOverride, Words},
    settings::Settings,
};

const SIMPLIFIED_FAMILIES: &[&str] = &[
    "Noto Sans CJK SC",
    "Noto Sans SC",
    "Source Han Sans SC",
    "PingFang SC",
    "Microsoft YaHei",
];
const TRADITIONAL_FAMILIES: &[&str] = &[
    "Noto Sans CJK TC",
    "Noto Sans TC",
    "Source Han Sans TC",
    "PingFang TC",
    // From macOS 15, PingFang has to be downloaded.
    "Heiti TC",
    "Microsoft JhengHei",
];
const JAPANESE_FAMILIES: &[&str] = &[
    "Noto Sans CJK JP",
    "Noto Sans JP",
    "Source Han Sans JP",
    "Hiragino Sans",
    "Yu Gothic UI",
    "Meiryo",
    "IPAexGothic",
];
const OTHER_FAMILIES: &[&str] = &[
    "Hiragino Sans GB",
    "Heiti SC",
    "WenQuanYi Micro Hei",
    "WenQuanYi Zen Hei",
    "Droid Sans Fallback",
    "SimHei",
];

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Words::new(Language::English));
    app.add_systems(Update, follow_language);
}

pub(super) fn bold() -> FontFamily {
    FontFamily::Name("bold".into())
}

/// A level's or a file's name can be Chinese in any language, so all text is shown to this.
pub(super) fn check_for_cjk(egui: &Context, text: &str) {
    if text.contains(|character| ('\u{2e80}'..='\u{9fff}').contains(&character)) {
        egui.data_mut(|data| data.insert_temp(Id::NULL, SawCjk));
    }
}

#[derive(Clone, Copy)]
struct SawCjk;

/// What the fonts and the words were last set up for.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct FontNeeds {
    language: Language,
    cjk: bool,
}

pub(super) fn follow_language(
    mut egui: Single<&mut EguiContext>,
    mut words: ResMut<Words>,
    mut notices: ResMut<Notices>,
    settings: Res<Settings>,
    overridden: Res<LanguageOverride>,
    mut met: Local<Option<FontNeeds>>,
) {
    let language = match *met {
        Some(needs) if !settings.is_changed() && !overridden.is_changed() => needs.language,
        _ => overridden.0.unwrap_or_else(|| settings.language.resolve()),
    };
    let saw_cjk = egui
        .get_mut()
        .data(|data| data.get_temp::<SawCjk>(Id::NULL).is_some());
    let needs = FontNeeds {
        language,
        cjk: language.is_cjk() || saw_cjk,
    };
    if met.replace(needs) == Some(needs) {
        return;
    }
    let cjk = needs.cjk.then(|| find_cjk(language)).flatten();
    let is_legible = !language.is_cjk() || cjk.is_some();
    *words = Words::new(if is_legible {
        language
    } else {
        Language::English
    });
    if !is_legible {
        notices.say(words.get("notice-no-font"));
    }
    egui.get_mut().set_fonts(definitions(cjk));
}

/// egui's own fonts stay at the end of each family, for the odd symbol.
fn definitions(cjk: Option<[FontData; 2]>) -> FontDefinitions {
    let mut fonts = FontDefinitions::default();
    let fallbacks = fonts.families[&FontFamily::Proportional].clone();
    let mut cjk = cjk.into_iter().flatten();
    for (family, weight) in [(FontFamily::Proportional, 480.0), (bold(), 770.0)] {
        let latin = FontData::from_static(damascene_fonts_inter::INTER_VARIABLE);
        let mut names = Vec::new();
        for (index, mut font) in [latin].into_iter().chain(cjk.next()).enumerate() {
            font.tweak.coords = VariationCoords::new([(b"wght", weight)]);
            // Hinting looks through the whole font at each change of size, and thick strokes are sharp without it.
            font.tweak.hinting = Some(family != bold());
            names.push(format!("{family} {index}"));
            fonts.font_data.insert(names[index].clone(), Arc::new(font));
        }
        fonts
            .families
            .insert(family, [names, fallbacks.clone()].concat());
    }
    fonts
}

/// The regular and the bold face. Each script's font can draw most of the others, if less beautifully.
fn find_cjk(language: Language) -> Option<[FontData; 2]> {
    let names = match language {
        Language::TraditionalChinese => [TRADITIONAL_FAMILIES, SIMPLIFIED_FAMILIES, OTHER_FAMILIES],
        Language::Japanese => [JAPANESE_FAMILIES, SIMPLIFIED_FAMILIES, OTHER_FAMILIES],
        _ => [SIMPLIFIED_FAMILIES, TRADITIONAL_FAMILIES, OTHER_FAMILIES],
    };
    let families: Vec<_> = names.concat().into_iter().map(Family::Name).collect();
    let mut database = Database::new();
    database.load_system_fonts();
    let load = |weight| {
        let face = database.query(&Query {
            families: &families,
            weight,
            ..default()
        })?;
        database.with_face_data(face, |bytes, index| FontData {
            index,
            ..FontData::from_owned(bytes.to_vec())
        })
    };
    Some([load(Weight::NORMAL)?, load(Weight::BOLD)?])
}
