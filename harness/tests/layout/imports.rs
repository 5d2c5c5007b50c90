//! Which files of a crate use which. A name is followed through re-exports to the file that
//! defines it, so a `mod.rs` that only re-exports uses nothing. Tests are left out.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use proc_macro2::{Spacing, TokenStream, TokenTree};
use quote::ToTokens;
use syn::{Item, UseTree, Visibility};

/// Such as `["crate", "grade", "Bill"]`.
type Names = Vec<String>;

pub(crate) struct Crate(HashMap<Names, Module>);

#[derive(Default)]
struct Module {
    file: PathBuf,
    children: HashSet<String>,
    /// By the name that each brings in.
    imports: HashMap<String, Names>,
    /// Its private imports, and the paths in its code.
    mentions: Vec<Names>,
}

impl Crate {
    pub(crate) fn read(source: &Path) -> Self {
        let mut this = Self(HashMap::new());
        let root = ["lib.rs", "main.rs"].map(|name| source.join(name));
        this.add(vec!["crate".into()], root.into_iter().find(|file| file.exists()).unwrap());
        this
    }

    pub(crate) fn files(&self) -> impl Iterator<Item = &PathBuf> {
        self.0.values().map(|module| &module.file)
    }

    /// By each module's file, the modules that it uses. A use across folders counts for the
    /// folders, so that two of them cannot need each other through different files.
    pub(crate) fn uses(&self) -> BTreeMap<PathBuf, BTreeSet<PathBuf>> {
        let mut uses: BTreeMap<_, _> =
            self.files().map(|file| (file.clone(), BTreeSet::new())).collect();
        for (name, module) in &self.0 {
            let owners = module.mentions.iter().map(|path| self.owner(name, path));
            for owner in owners.filter(|owner| owner != name) {
                let shared =
                    name.iter().zip(&owner).take_while(|(left, right)| left == right).count();
                let [user, used] =
                    [name, &owner].map(|names| &self.0[&names[..names.len().min(shared + 1)]].file);
                uses.get_mut(user).unwrap().insert(used.clone());
            }
        }
        uses
    }

    fn add(&mut self, name: Names, file: PathBuf) {
        let mut module = Module { file, ..Module::default() };
        for item in syn::parse_file(&fs::read_to_string(&module.file).unwrap()).unwrap().items {
            match item {
                Item::Mod(child) if child.ident == "tests" => {}
                Item::Mod(child) if child.content.is_none() => {
                    let child = child.ident.to_string();
                    let places = [format!("{child}.rs"), format!("{child}/mod.rs")];
                    let places = places.map(|place| module.file.with_file_name(place));
                    let file = places.into_iter().find(|file| file.exists()).unwrap();
                    self.add([&name[..], std::slice::from_ref(&child)].concat(), file);
                    module.children.insert(child);
                }
                Item::Use(import) => {
                    let paths = imported(&import.tree, &[]);
                    if matches!(import.vis, Visibility::Inherited) {
                        module.mentions.extend(paths.iter().map(|(_, path)| path.clone()));
                    }
                    module.imports.extend(paths);
                }
                code => module.mentions.extend(paths_in(code.into_token_stream())),
            }
        }
        self.0.insert(name, module);
    }

    /// The module that defines what `path` names when it is written in `from`. For anything
    /// outside the crate, or a whole module, that is `from`.
    fn owner(&self, from: &Names, path: &[String]) -> Names {
        let (mut at, mut rest) = (from.clone(), path.to_vec());
        while !rest.is_empty() {
            let (module, name) = (&self.0[&at], rest.remove(0));
            match (name.as_str(), module.imports.get(&name)) {
                ("crate", _) => at.truncate(1),
                ("super", _) => drop(at.pop()),
                ("self", _) => {}
                // A function may have the name of the module that defines it.
                (_, import)
                    if module.children.contains(&name)
                        && (import.is_none() || !rest.is_empty()) =>
                {
                    at.push(name);
                }
                (_, Some(import)) if import[0] != name || module.children.contains(&name) => {
                    if import[0] == name {
                        return [at, vec![name]].concat();
                    }
                    rest = [import.clone(), rest].concat();
                }
                _ => return at,
            }
        }
        from.clone()
    }
}

fn imported(tree: &UseTree, before: &[String]) -> Vec<(String, Names)> {
    let then = |name: &syn::Ident| [before, &[name.to_string()]].concat();
    match tree {
        UseTree::Path(path) => imported(&path.tree, &then(&path.ident)),
        UseTree::Name(name) if name.ident == "self" => {
            vec![(before.last().unwrap().clone(), before.to_vec())]
        }
        UseTree::Name(name) => vec![(name.ident.to_string(), then(&name.ident))],
        UseTree::Rename(name) => vec![(name.rename.to_string(), then(&name.ident))],
        UseTree::Glob(_) => vec![("*".into(), [before, &["*".into()]].concat())],
        UseTree::Group(group) => {
            group.items.iter().flat_map(|tree| imported(tree, before)).collect()
        }
    }
}

/// Every `a::b::c` among the tokens, those inside macros too.
fn paths_in(tokens: TokenStream) -> Vec<Names> {
    let mut paths: Vec<Names> = Vec::new();
    let (mut continues, mut is_member) = (false, false);
    for token in tokens {
        match &token {
            TokenTree::Ident(_) if is_member => {}
            TokenTree::Ident(name) => match paths.last_mut().filter(|_| continues) {
                Some(path) => path.push(name.to_string()),
                None => paths.push(vec![name.to_string()]),
            },
            TokenTree::Group(group) => paths.extend(paths_in(group.stream())),
            _ => {}
        }
        let mark = if let TokenTree::Punct(mark) = &token { Some(mark) } else { None };
        let colon = mark.filter(|mark| mark.as_char() == ':');
        continues = colon.is_some_and(|colon| continues || colon.spacing() == Spacing::Joint);
        is_member = mark.is_some_and(|mark| mark.as_char() == '.');
    }
    // A lone word in lower case is as likely to be a variable.
    paths.retain(|path| path.len() > 1 || path[0].starts_with(char::is_uppercase));
    paths
}
