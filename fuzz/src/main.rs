//! Fuzzes the parser that the variable `PARSER` names.
#![no_main]

use std::sync::LazyLock;

static CHECK: LazyLock<fn(&str)> = LazyLock::new(|| {
    fuzz::named(&std::env::var("PARSER").expect("PARSER names a folder of fuzz/cases"))
});

libfuzzer_sys::fuzz_target!(|text: &str| CHECK(text));
