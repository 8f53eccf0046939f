//! Finds the system's fonts for the letters that the built-in ones lack. This reads files, and takes a while.

use std::{
    collections::BTreeMap,
    fs,
    path::PathBuf,
    sync::{LazyLock, Mutex},
};

use fontdb::{Database, FaceInfo, Family, Query, Source, Stretch, Style, Weight};
use skrifa::{FontRef, MetadataProvider};

use crate::text::language::Language;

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

static INSTALLED: LazyLock<Database> = LazyLock::new(|| {
    let mut database = Database::new();
    database.load_system_fonts();
    database
});

/// One font in a file that has been read.
#[derive(Clone, Copy)]
pub(super) struct Face {
    pub(super) file: &'static [u8],
    pub(super) index: u32,
}

#[derive(Clone, Copy)]
pub(super) struct Typeface {
    pub(super) regular: Face,
    pub(super) bold: Face,
}

/// The typeface for a Chinese or Japanese interface.
pub(super) fn for_language(language: Language) -> Option<Typeface> {
    let letter = if language == Language::Japanese {
        'あ'
    } else {
        '蛇'
    };
    for_letters(vec![letter], language).pop()
}

/// Typefaces for as many of `letters` as the system can draw.
pub(super) fn for_letters(mut letters: Vec<char>, language: Language) -> Vec<Typeface> {
    let mut found = Vec::new();
    for candidate in best_first(language) {
        if letters.is_empty() {
            break;
        }
        let has_any = |file: &[u8], index| letters.iter().any(|&it| can_draw(file, index, it));
        if INSTALLED.with_face_data(candidate.id, has_any) == Some(true)
            && let Some(regular) = read(candidate)
        {
            letters.retain(|&letter| !can_draw(regular.file, regular.index, letter));
            let bold = bold_of(candidate).and_then(read).unwrap_or(regular);
            found.push(Typeface { regular, bold });
        }
    }
    found
}

/// egui draws only outlines, which a font of coloured emoji may lack.
pub(super) fn can_draw(file: &[u8], index: u32, letter: char) -> bool {
    FontRef::from_index(file, index).is_ok_and(|font| {
        let glyph = font.charmap().map(letter);
        glyph.is_some_and(|glyph| font.outline_glyphs().get(glyph).is_some())
    })
}

/// Chinese and Japanese share letters but shape them differently, so the language's own families lead.
/// After them come the plain faces that look most like the built-in one.
fn best_first(language: Language) -> Vec<&'static FaceInfo> {
    let favourites = match language {
        Language::TraditionalChinese => [TRADITIONAL_FAMILIES, SIMPLIFIED_FAMILIES, OTHER_FAMILIES],
        Language::Japanese => [JAPANESE_FAMILIES, SIMPLIFIED_FAMILIES, OTHER_FAMILIES],
        _ => [SIMPLIFIED_FAMILIES, TRADITIONAL_FAMILIES, OTHER_FAMILIES],
    }
    .concat();
    let mut faces: Vec<_> = INSTALLED.faces().collect();
    // This font of macOS has a box for every letter.
    faces.retain(|face| !face.post_script_name.contains("LastResort"));
    faces.sort_by_cached_key(|&face| {
        let is_named = |name: &&str| face.families.iter().any(|(family, _)| family == name);
        let rank = favourites.iter().position(is_named).unwrap_or(usize::MAX);
        let is_fancy =
            face.style != Style::Normal || face.stretch != Stretch::Normal || face.monospaced;
        let from_normal_weight = face.weight.0.abs_diff(Weight::NORMAL.0);
        let may_have_serifs = !face.post_script_name.contains("Sans");
        (
            rank,
            is_fancy,
            from_normal_weight,
            may_have_serifs,
            &face.post_script_name,
        )
    });
    faces
}

fn bold_of(face: &FaceInfo) -> Option<&'static FaceInfo> {
    let (family, _) = face.families.first()?;
    INSTALLED.face(INSTALLED.query(&Query {
        families: &[Family::Name(family)],
        weight: Weight::BOLD,
        ..Query::default()
    })?)
}

/// Each file is read once and kept for good, since egui would copy a font that it owned during a frame.
fn read(face: &FaceInfo) -> Option<Face> {
    static FILES: Mutex<BTreeMap<PathBuf, &'static [u8]>> = Mutex::new(BTreeMap::new());

    let Source::File(path) = &face.source else {
        return None;
    };
    let mut files = FILES.lock().ok()?;
    if !files.contains_key(path) {
        files.insert(path.clone(), fs::read(path).ok()?.leak());
    }
    let file = files[path];
    // egui panics on a font that it cannot read.
    FontRef::from_index(file, face.index).ok()?;
    Some(Face {
        file,
        index: face.index,
    })
}
