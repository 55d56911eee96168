//! The runner's layers each use only those below them, and its files import in no circle.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

const LAYERS: [&str; 4] = ["day", "exec", "cli", "harness"];

/// The code of each module below `folder`, by its path, such as `cli::report::table`.
fn modules(folder: &Path, prefix: &str) -> BTreeMap<String, String> {
    let mut found = BTreeMap::new();
    for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        let name = format!("{prefix}{}", path.file_stem().unwrap().to_str().unwrap());
        if path.is_dir() {
            found.extend(modules(&path, &format!("{name}::")));
            continue;
        }

        let source = std::fs::read_to_string(&path).unwrap();
        let before_tests = source.split("#[cfg(test)]").next().unwrap();
        let code = before_tests.lines().filter(|line| !line.trim_start().starts_with("//"));
        found.insert(name, code.collect::<Vec<_>>().join("\n"));
    }
    found
}

fn runner() -> BTreeMap<String, String> {
    modules(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/runner"), "")
}

/// The modules that `module` names. An item of a module's own counts as that module.
fn imports(module: &str, all: &BTreeMap<String, String>) -> BTreeSet<String> {
    let parent = module.rsplit_once("::").map_or("", |(parent, _)| parent);
    let code = all[module]
        .replace("$crate::runner::", "")
        .replace("super::", &format!("crate::runner::{parent}::"));
    let code = code.replace("self::", &format!("crate::runner::{module}::"));

    let mut named = BTreeSet::new();
    for rest in code.split("crate::runner::").skip(1) {
        let path = rest.split([';', '(']).next().unwrap();
        let (stem, group) = path.split_once('{').unwrap_or((path, ""));
        for last in group.trim_end_matches('}').split(',') {
            let mut path = format!("{stem}{}", last.trim());
            while !all.contains_key(&path) {
                let shorter = path.rsplit_once("::").map(|(shorter, _)| shorter.to_owned());
                path = shorter.unwrap_or_else(|| panic!("{module} imports {path} past the layers"));
            }
            named.insert(path);
        }
    }

    let children = all.keys().filter(|other| other.starts_with(&format!("{module}::")));
    named.extend(children.cloned());
    named
}

#[test]
fn a_layer_uses_only_those_below_it() {
    let all = runner();
    let height = |module: &str| LAYERS.iter().position(|layer| module.starts_with(layer)).unwrap();

    for (module, code) in &all {
        for import in imports(module, &all) {
            assert!(height(&import) <= height(module), "{module} imports {import}");
        }
        let may_use_clap = module.starts_with("cli") || module == "day::options";
        assert!(may_use_clap || !code.contains("clap"), "{module} uses clap");
    }
}

#[test]
fn no_module_leads_back_to_itself() {
    let all = runner();
    let mut left: BTreeSet<&String> = all.keys().collect();
    assert!(left.len() > 30);

    while !left.is_empty() {
        let needs_none_left =
            |module: &&String| imports(module, &all).iter().all(|it| !left.contains(it));
        let next = left.iter().copied().find(needs_none_left);
        let next = next.unwrap_or_else(|| panic!("there is a circle among {left:?}"));
        left.remove(next);
    }
}
