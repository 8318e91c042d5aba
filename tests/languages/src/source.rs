//! Rust source as tokens, so that comments, macros and literals of several lines are read as the compiler reads them.

use std::fs;
use std::path::{Path, PathBuf};

use proc_macro2::{Delimiter, TokenStream, TokenTree};

pub fn checkout() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

pub fn read(file: &str) -> String {
    fs::read_to_string(checkout().join(file)).unwrap_or_else(|error| panic!("{file}: {error}"))
}

/// The file itself, or all that are under a folder.
pub fn files(path: &str) -> Vec<String> {
    let Ok(folder) = fs::read_dir(checkout().join(path)) else { return vec![path.to_owned()] };
    folder.flat_map(|entry| files(&format!("{path}/{}", entry.unwrap().file_name().display()))).collect()
}

/// Without attributes, doc comments, tests, and messages for builders.
pub fn tokens(source: &str) -> Vec<TokenTree> {
    let mut rest = source.parse::<TokenStream>().unwrap().into_iter().peekable();
    let mut kept = Vec::new();
    while let Some(token) = rest.next() {
        match (token.to_string().as_str(), token) {
            ("#", _) => {
                if rest.find(|it| is_group(it, Delimiter::Bracket)).unwrap().to_string().replace(' ', "")
                    == "[cfg(test)]"
                {
                    rest.find(ends_an_item);
                }
            }
            ("expect" | "serialize_struct", _) => _ = rest.next_if(|it| is_group(it, Delimiter::Parenthesis)),
            (_, TokenTree::Group(group)) => {
                let inside = tokens(&group.stream().to_string()).into_iter().collect();
                kept.push(proc_macro2::Group::new(group.delimiter(), inside).into());
            }
            (_, token) => kept.push(token),
        }
    }
    kept
}

fn is_group(token: &TokenTree, delimiter: Delimiter) -> bool {
    matches!(token, TokenTree::Group(group) if group.delimiter() == delimiter)
}

fn is_sign(token: &TokenTree, sign: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == sign)
}

fn ends_an_item(token: &TokenTree) -> bool {
    is_sign(token, ';') || is_group(token, Delimiter::Brace)
}

/// These tokens, and those in each pair of brackets at any depth.
fn runs(tokens: &[TokenTree]) -> Vec<Vec<TokenTree>> {
    let inner = tokens.iter().flat_map(|token| match token {
        TokenTree::Group(group) => runs(&Vec::from_iter(group.stream())),
        _ => Vec::new(),
    });
    inner.chain([tokens.to_vec()]).collect()
}

/// A string's text as a language file writes it: on one line, with `\n` left as it is.
pub fn text_of(token: &TokenTree) -> Option<String> {
    let TokenTree::Literal(literal) = token else { return None };
    let written = literal.to_string();
    let mut lines = written.strip_prefix('"')?.strip_suffix('"')?.split("\\\n");
    let joined = lines.next()?.to_owned() + &lines.map(str::trim_start).collect::<String>();
    Some(joined.replace("\\\"", "\"").replace('\n', "\\n"))
}

pub fn strings(tokens: &[TokenTree]) -> Vec<String> {
    runs(tokens).iter().flatten().filter_map(text_of).collect()
}

/// The strings in the constant of that name, and in every call of a function of that name.
pub fn strings_in(tokens: &[TokenTree], name: &str) -> Vec<String> {
    let mut found = Vec::new();
    for run in runs(tokens) {
        for (place, _) in
            run.iter().enumerate().filter(|(_, token)| matches!(token, TokenTree::Ident(it) if it == name))
        {
            let after = &run[place + 1..];
            match after.first() {
                Some(call) if is_group(call, Delimiter::Parenthesis) => found.extend(strings(&after[..1])),
                Some(colon) if is_sign(colon, ':') => found.extend(strings(after.split(ends_an_item).next().unwrap())),
                _ => {}
            }
        }
    }
    found
}

/// The arguments of each call of `function`. Handing it on, as in `map(t)`, counts as a call with none.
pub fn calls(tokens: &[TokenTree], function: &str) -> Vec<Vec<Vec<TokenTree>>> {
    let is_it = |token: &TokenTree| matches!(token, TokenTree::Ident(name) if name == function);
    let mut found = Vec::new();
    for run in runs(tokens) {
        for (place, pair) in run.windows(2).enumerate() {
            let TokenTree::Group(group) = &pair[1] else { continue };
            let inside = Vec::from_iter(group.stream());
            let is_no_call = place > 0 && (is_sign(&run[place - 1], '.') || run[place - 1].to_string() == "fn");
            if is_it(&pair[0]) && group.delimiter() == Delimiter::Parenthesis && !is_no_call {
                found.push(inside.split(|token| is_sign(token, ',')).map(<[_]>::to_vec).collect());
            } else if pair[0].to_string().contains("map") && inside.last().is_some_and(is_it) {
                found.push(Vec::new());
            }
        }
    }
    found
}

#[test]
fn calls_are_found_in_macros_and_over_lines_but_not_in_comments_or_tests() {
    let source = "
        /// t(\"Doc\")
        fn t(x: u8) { format!(\"{}\", t(\"One \\\n   \\\"line\\\"\")); it.t(\"Method\"); t(row.name); all.map(t); }
        #[cfg(test)]
        mod tests { fn f() { t(\"Test\"); } }";
    let first = |call: &Vec<Vec<TokenTree>>| text_of(call.first()?.first()?);
    let mut found: Vec<_> = calls(&tokens(source), "t").iter().map(first).collect();
    found.sort();
    assert_eq!(found, [None, None, Some("One \"line\"".to_owned())]);
}
