use std::fs;

use nimlab_words::{Files, Language, Words, phrase};

#[test]
fn every_folder_is_a_language_that_names_itself() {
    let folders = fs::read_dir("locales").unwrap();
    let mut tags: Vec<_> = folders.map(|folder| folder.unwrap().file_name()).collect();
    tags.sort_by_key(|tag| (tag != "en", tag.clone()));
    assert_eq!(tags, Language::ALL.map(Language::tag));
    assert_eq!(Language::of_tag("es").unwrap().name(), "Español");
}

fn files(texts: &'static [&'static str]) -> Files {
    Box::new(texts.iter().map(|&text| text.into()))
}

#[test]
fn english_stands_in_for_each_message_or_form_that_a_language_lacks() {
    let words =
        Words::loaded_by(Language::of_tag("fr").unwrap(), |language| match language.tag() {
            "en" => files(&["piece = piece\n  .many = pieces\ntake = Take one { $what }."]),
            _ => files(&["other = autre", "piece = pion"]),
        });
    let said = [phrase!("piece"), phrase!("piece.many"), phrase!("take", what = phrase!("piece"))];
    assert_eq!(said.map(|phrase| words.say(&phrase)), ["pion", "pieces", "Take one pion."]);
}

#[test]
fn english_is_not_loaded_while_a_language_has_all_that_is_said() {
    let words = Words::loaded_by(Language::of_tag("fr").unwrap(), |language| {
        assert_ne!(language, Language::ENGLISH);
        files(&["piece = pion"])
    });
    assert_eq!(words.say(&phrase!("piece")), "pion");
}
