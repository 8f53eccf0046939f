//! Imports between the top-level modules run one way.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

type Imports = BTreeMap<String, BTreeSet<String>>;

/// The first names of the paths that follow `root` in `source`, inside braces too.
fn names_after(root: &str, source: &str) -> BTreeSet<String> {
    let lines = source
        .lines()
        .filter(|line| !line.trim_start().starts_with("//"));
    let code: String = lines.collect();
    let word = |text: &str| {
        let letters = text.trim_start().chars();
        letters
            .take_while(|&c| c.is_alphanumeric() || c == '_')
            .collect::<String>()
    };
    let mut names = BTreeSet::new();
    for path in code.split(root).skip(1) {
        names.insert(word(path));
        let mut depth = 0;
        for (at, symbol) in path.char_indices() {
            depth += i32::from(symbol == '{') - i32::from(symbol == '}');
            match (depth, symbol) {
                (0, _) => break,
                (1, '{' | ',') => _ = names.insert(word(&path[at + 1..])),
                _ => {}
            }
        }
    }
    names.remove("");
    names
}

/// `depth` is the number of `super`s that lead from the module at `path` to the crate's root.
fn imports_of(path: &Path, depth: usize) -> BTreeSet<String> {
    if path.is_dir() {
        let files = fs::read_dir(path)
            .unwrap()
            .map(|entry| entry.unwrap().path());
        let inner = |file: &Path| depth + usize::from(!file.ends_with("mod.rs"));
        return files
            .flat_map(|file| imports_of(&file, inner(&file)))
            .collect();
    }
    let source = fs::read_to_string(path).unwrap();
    &names_after("crate::", &source)
        | &names_after(
            &"super::".repeat(depth),
            source.split("#[cfg(test)]").next().unwrap(),
        )
}

fn imports() -> Imports {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let paths = fs::read_dir(src)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let modules = paths.map(|path| {
        let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
        let mut used = imports_of(&path, 1);
        used.remove(&name);
        (name, used)
    });
    modules
        .filter(|(name, _)| name != "lib" && name != "main")
        .collect()
}

/// What is left after taking away, again and again, each module that no cycle can pass through.
fn cycles(mut imports: Imports) -> Imports {
    loop {
        let before = imports.clone();
        imports.retain(|name, used| {
            used.retain(|other| before.contains_key(other));
            !used.is_empty() && before.values().any(|theirs| theirs.contains(name))
        });
        if imports == before {
            return imports;
        }
    }
}

#[test]
fn no_modules_import_each_other() {
    let imports = imports();
    for (name, used) in &imports {
        // A name that `lib.rs` re-exports would hide the module that it comes from.
        let hidden: Vec<_> = used
            .iter()
            .filter(|it| !imports.contains_key(*it))
            .collect();
        assert!(
            hidden.is_empty(),
            "{name} must name the modules of {hidden:?}"
        );
    }
    assert_eq!(imports["game"], BTreeSet::new(), "game uses nothing else");
    assert_eq!(cycles(imports), Imports::new());
}

#[test]
fn an_import_that_closes_a_cycle_is_found() {
    let mut imports = imports();
    let added = names_after(
        "crate::",
        "use crate::{\n    game::{Cell, Run},\n    window::open,\n};",
    );
    imports.get_mut("flow").unwrap().extend(added);
    assert_eq!(
        Vec::from_iter(cycles(imports).into_keys()),
        ["flow", "window"]
    );
}
