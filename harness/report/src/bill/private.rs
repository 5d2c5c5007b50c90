//! Takes the user's login out of what is meant to be passed on.

use std::sync::LazyLock;

use regex::Regex;

/// The text with each home folder written as `~`.
pub(super) fn without_homes(text: &str) -> String {
    static HOME: LazyLock<Option<Regex>> = LazyLock::new(|| {
        let own = std::env::home_dir().filter(|home| home.parent().is_some());
        let own = own.map(|home| format!(r"{}\b|", regex::escape(&home.to_string_lossy())));
        let any = r#"(?:[A-Za-z]:|/[\w/]*?)?[/\\](?:home|Users)[/\\][^/\\'"]+"#;
        Regex::new(&(own.unwrap_or_default() + any)).ok()
    });
    HOME.as_ref().map_or(String::new(), |home| home.replace_all(text, "~").into_owned())
}

/// Agents name their folders after the project's whole path, so only a file's own name is shown.
pub(super) fn file_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_home_folder_on_any_system_is_hidden() {
        for (path, shown) in [
            ("/Users/ann.lee/work/shop", "~/work/shop"),
            ("/var/home/ann", "~"),
            (r"C:\Users\Ann Lee\shop", r"~\shop"),
            ("/srv/homes/shop", "/srv/homes/shop"),
        ] {
            assert_eq!(without_homes(path), shown);
        }
    }
}
