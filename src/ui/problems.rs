//! What went wrong with a file, in the player's language.

use std::{mem::discriminant, path::Path};

use crate::{
    storage::StorageProblem,
    text::{cause::brief, language::Words},
};

/// How many of the others a notice names. The log has them all.
const MOST_NAMED: usize = 4;

/// One text for each kind of problem. It describes the first of that kind, and names the others.
pub(super) fn describe_by_kind(problems: &[&StorageProblem], words: &Words) -> Vec<String> {
    let mut groups: Vec<Group> = Vec::new();
    for &problem in problems {
        match groups.iter_mut().find(|it| is_alike(it.first, problem)) {
            Some(group) if group.first == problem => {}
            Some(group) => group.others.push(problem),
            None => groups.push(Group {
                first: problem,
                others: Vec::new(),
            }),
        }
    }
    groups.iter().map(|group| group.describe(words)).collect()
}

pub(super) fn describe(problem: &StorageProblem, words: &Words) -> String {
    problem.notice(file_name).shown(words)
}

/// Problems of one kind, which share a notice.
struct Group<'a> {
    first: &'a StorageProblem,
    others: Vec<&'a StorageProblem>,
}

impl Group<'_> {
    fn describe(&self, words: &Words) -> String {
        let first = describe(self.first, words);
        if self.others.is_empty() {
            return first;
        }
        let named = self.others.iter().take(MOST_NAMED);
        let mut names: Vec<_> = named.map(|problem| subject(problem)).collect();
        if self.others.len() > MOST_NAMED {
            names.push("…".into());
        }
        let more = words.with(
            "notice-more",
            [
                ("count", self.others.len().into()),
                ("names", brief(&names.join(", ")).into()),
            ],
        );
        format!("{first}\n{more}")
    }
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
        StorageProblem::WrongSetting { key, .. } => key.clone(),
        StorageProblem::WrongLine { text, .. } => text.clone(),
        StorageProblem::RelayInDoubt => "relay".into(),
    }
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().display().to_string()
}
