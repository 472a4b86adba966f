//! The fuzzer's starting points, and every input with which it has found a fault.

use std::fs;

#[test]
fn every_kept_case_holds() {
    let mut count = 0;
    for folder in fs::read_dir("cases").unwrap().map(Result::unwrap) {
        let check = fuzz::named(folder.file_name().to_str().unwrap());
        for case in fs::read_dir(folder.path()).unwrap().map(Result::unwrap) {
            println!("{}", case.path().display());
            check(&fs::read_to_string(case.path()).unwrap());
            count += 1;
        }
    }
    assert!(count > 20);
}
