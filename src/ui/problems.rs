//! What went wrong with a file, in the player's language.

use std::{mem::discriminant, path::Path};

use crate::{
    storage::{FileErrorKind, StorageProblem},
    text::{cause::brief, language::Words},
};

/// How many of the others a notice names. The log has them all.
const MOST_NAMED: usize = 4;

/// One text for each kind of problem. It describes the first of that kind, and names the others.
pub(super) fn describe_by_kind(problems: &[&StorageProblem], words: &Words) -> Vec<String> {
    let mut kinds: Vec<(&StorageProblem, Vec<String>)> = Vec::new();
    for &problem in problems {
        match kinds.iter_mut().find(|(first, _)| is_alike(first, problem)) {
            Some((first, _)) if *first == problem => {}
            Some((_, others)) => others.push(subject(problem)),
            None => kinds.push((problem, Vec::new())),
        }
    }
    let describe_kind = |(first, mut others): (_, Vec<String>)| {
        let text = describe(first, words);
        let count = others.len();
        if count == 0 {
            return text;
        }
        if count > MOST_NAMED {
            others.truncate(MOST_NAMED);
            others.push("…".into());
        }
        let names = brief(&others.join(", "));
        let more = words.with(
            "notice-more",
            [("count", count.into()), ("names", names.into())],
        );
        format!("{text}\n{more}")
    };
    kinds.into_iter().map(describe_kind).collect()
}

fn is_alike(one: &StorageProblem, other: &StorageProblem) -> bool {
    match (one, other) {
        (StorageProblem::File(one), StorageProblem::File(other)) => {
            discriminant(&one.kind) == discriminant(&other.kind)
                && one.path.parent() == other.path.parent()
        }
        _ => discriminant(one) == discriminant(other),
    }
}

/// The file, setting or line that a problem is about.
fn subject(problem: &StorageProblem) -> String {
    match problem {
        StorageProblem::File(error) => file_name(&error.path),
        StorageProblem::SetAside { path, .. }
        | StorageProblem::KeptBoth { path, .. }
        | StorageProblem::Recovered(path) => file_name(path),
        StorageProblem::WrongSetting { key, .. } => brief(key),
        StorageProblem::WrongLine { text, .. } => brief(text),
        StorageProblem::RelayInDoubt => "relay".into(),
    }
}

fn file_name(path: &Path) -> String {
    brief(&path.file_name().unwrap_or_default().to_string_lossy())
}

pub(super) fn describe(problem: &StorageProblem, words: &Words) -> String {
    let name = |path: &Path| file_name(path).into();
    match problem {
        StorageProblem::SetAside { path, kept_as, .. } => words.with(
            "notice-set-aside",
            [("file", name(path)), ("kept", name(kept_as))],
        ),
        StorageProblem::WrongSetting { key, cause } => words.with(
            "notice-wrong-setting",
            [
                ("key", brief(key).into()),
                ("cause", cause.shown(words).into()),
            ],
        ),
        StorageProblem::WrongLine { line, text } => words.with(
            "notice-wrong-line",
            [("line", (*line).into()), ("text", brief(text).into())],
        ),
        StorageProblem::KeptBoth { path, kept_as } => words.with(
            "notice-kept-both",
            [("file", name(path)), ("kept", name(kept_as))],
        ),
        StorageProblem::RelayInDoubt => words.get("notice-relay-off"),
        StorageProblem::Recovered(path) => words.with("notice-recovered", [("file", name(path))]),
        StorageProblem::File(error) => {
            let file = ("file", name(&error.path));
            match &error.kind {
                FileErrorKind::Missing => words.with("notice-missing", [file]),
                FileErrorKind::Newer => words.with("notice-newer", [file]),
                FileErrorKind::Unwritable(cause) => {
                    words.with("notice-cannot-save", [("cause", cause.shown(words).into())])
                }
                FileErrorKind::Unreadable(cause) | FileErrorKind::Invalid(cause) => words.with(
                    "notice-cannot-open",
                    [file, ("cause", cause.shown(words).into())],
                ),
            }
        }
    }
}
