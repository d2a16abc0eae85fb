//! Any text is refused, or gives records that survive saving.

#![no_main]

use mazesnake::snake::read_records;

libfuzzer_sys::fuzz_target!(|text: &str| {
    for record in read_records(text).into_iter().flatten() {
        let line = record.to_line();
        assert_eq!(read_records(&line).expect("what was saved can be read")[0].to_line(), line);
    }
});
