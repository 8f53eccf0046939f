//! Imports run one way, between the top-level modules and inside every folder.
//!
//! A folder's `mod.rs` is free to use its files, and they are free to use it.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use syn::{UseTree, visit::Visit};

/// The parts of a path such as `game::step`.
type Names = Vec<String>;

/// For each file or folder, those beside it that it uses.
type Imports = BTreeMap<String, BTreeSet<String>>;

/// What one module says about others.
#[derive(Default)]
struct Module {
    /// The path behind each name that a `use` brings in.
    uses: BTreeMap<String, Names>,
    /// The modules from which a `use` brings in everything.
    globs: Vec<Names>,
    /// Every path in its code.
    paths: Vec<Names>,
}

impl Module {
    fn add_use(&mut self, mut path: Names, tree: &UseTree) {
        match tree {
            UseTree::Path(part) => {
                path.push(part.ident.to_string());
                self.add_use(path, &part.tree);
            }
            UseTree::Group(group) => {
                for tree in &group.items {
                    self.add_use(path.clone(), tree);
                }
            }
            UseTree::Name(name) => {
                if name.ident != "self" {
                    path.push(name.ident.to_string());
                }
                self.uses.insert(path.last().unwrap().clone(), path);
            }
            UseTree::Rename(name) => {
                path.push(name.ident.to_string());
                self.uses.insert(name.rename.to_string(), path);
            }
            UseTree::Glob(_) => self.globs.push(path),
        }
    }
}

impl Visit<'_> for Module {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.add_use(Names::new(), &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        let names = path.segments.iter().map(|part| part.ident.to_string());
        self.paths.push(names.collect());
        syn::visit::visit_path(self, path);
    }

    // The only modules inside a file are its unit tests.
    fn visit_item_mod(&mut self, _: &syn::ItemMod) {}
}

/// Every module in `src`, by its path.
#[derive(Default)]
struct Modules(BTreeMap<Names, Module>);

impl Modules {
    fn of_the_game() -> Self {
        let mut modules = Self::default();
        modules.read_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[]);
        modules
    }

    fn read_folder(&mut self, folder: &Path, parent: &[String]) {
        for entry in fs::read_dir(folder).unwrap() {
            let file = entry.unwrap().path();
            let name = file.file_stem().unwrap().to_str().unwrap();
            let mut path = parent.to_vec();
            if name != "mod" && name != "lib" {
                path.push(name.to_owned());
            }
            if file.is_dir() {
                self.read_folder(&file, &path);
            } else {
                self.read_source(path, &fs::read_to_string(&file).unwrap());
            }
        }
    }

    fn read_source(&mut self, path: Names, source: &str) {
        let module = self.0.entry(path).or_default();
        module.visit_file(&syn::parse_file(source).unwrap());
    }

    /// The module that defines what `path` means in the module `from`, behind any re-exports.
    fn home_of(&self, from: &[String], path: &[String]) -> Names {
        let Some((name, rest)) = path.split_first() else {
            return from.to_vec();
        };
        let child = [from, &path[..1]].concat();
        match name.as_str() {
            "crate" => self.home_of(&[], rest),
            "super" => self.home_of(&from[..from.len() - 1], rest),
            "self" => self.home_of(from, rest),
            _ if self.0.contains_key(&child) => self.home_of(&child, rest),
            _ => match self.0[from].uses.get(name) {
                // A path such as `open::open` begins with another crate.
                Some(source) if source[0] != *name => self.home_of(from, &[source, rest].concat()),
                _ => from.to_vec(),
            },
        }
    }

    /// The modules that define what the module `user` uses.
    fn used_by(&self, user: &Names) -> Vec<Names> {
        let module = &self.0[user];
        let mut used = Vec::new();
        for glob in &module.globs {
            let source = self.home_of(user, glob);
            for path in &module.paths {
                if is_prelude(&source) && self.0[&source].uses.contains_key(&path[0]) {
                    used.push(self.home_of(&source, path));
                }
            }
            used.push(source);
        }
        // A prelude only passes these names on, and each counts where it is used.
        if !is_prelude(user) {
            let paths = module.uses.values().chain(&module.paths);
            used.extend(paths.map(|path| self.home_of(user, path)));
        }
        used
    }

    fn imports(&self) -> Imports {
        let mut imports = Imports::new();
        // Unit tests may use anything.
        let is_test = |module: &Names| module.iter().any(|name| name == "tests");
        for user in self.0.keys().filter(|module| !is_test(module)) {
            for used in self.used_by(user) {
                // The import counts in the folder where the two paths part.
                if let Some(fork) = user.iter().zip(&used).position(|(one, other)| one != other) {
                    let uses = imports.entry(user[..=fork].join("/")).or_default();
                    uses.insert(used[..=fork].join("/"));
                }
            }
        }
        imports
    }
}

fn is_prelude(module: &Names) -> bool {
    module.last().is_some_and(|name| name == "prelude")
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
    let imports = Modules::of_the_game().imports();
    assert_eq!(imports.get("game"), None, "game uses nothing else");
    let cycles = cycles(imports);
    assert!(cycles.is_empty(), "{cycles:#?}");
}

#[test]
fn an_import_that_closes_a_cycle_inside_a_folder_is_found() {
    let mut modules = Modules::of_the_game();
    let movement = ["game", "step", "movement"].map(str::to_owned).to_vec();
    // This comes from `collision.rs`, by way of `mod.rs`.
    modules.read_source(movement, "use super::block_fatal_moves;");
    let cycles = cycles(modules.imports());
    assert!(cycles["game/step/movement"].contains("game/step/collision"));
}
