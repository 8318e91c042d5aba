//! A language file: lines of `English<TAB>translation`, in which `\n` is a line break.

/// In the order of the English.
#[derive(Default)]
pub(super) struct Dictionary(Vec<(&'static str, &'static str)>);

impl Dictionary {
    /// `None` for what is not a language file, such as a router's sign-in page.
    pub fn read(file: &str) -> Option<Dictionary> {
        let mut dictionary = Dictionary::default();
        for line in file.lines() {
            let line: &'static str = line.replace("\\n", "\n").leak();
            dictionary.0.push(line.split_once('\t')?);
        }
        isles_wire::sort_by_key(&mut dictionary.0, |&(english, _)| english);
        (!dictionary.0.is_empty()).then_some(dictionary)
    }

    pub fn get(&self, english: &str) -> Option<&'static str> {
        self.0.binary_search_by(|(known, _)| (*known).cmp(english)).ok().map(|place| self.0[place].1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_are_found_in_any_order_and_with_either_ending() {
        let words = Dictionary::read("Yes\tSí\r\nIt is:\\n{}\tEs:\\n{}\nOrange @looks\tNaranja\n").unwrap();
        assert_eq!(["Yes", "It is:\n{}", "Orange"].map(|it| words.get(it)), [Some("Sí"), Some("Es:\n{}"), None]);
    }

    #[test]
    fn a_web_page_or_an_empty_file_is_no_language() {
        assert!(Dictionary::read("<!doctype html>\n\t<p>Sign in").is_none() && Dictionary::read("").is_none());
    }
}
