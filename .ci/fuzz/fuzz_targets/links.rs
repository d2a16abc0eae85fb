//! Any link is refused, or gives options that survive being written as a link.

#![no_main]

use mazesnake::link::{parse, write};

libfuzzer_sys::fuzz_target!(|link: &str| {
    if let Ok(options) = parse(link) {
        let written = write(&options);
        assert_eq!(write(&parse(&written).expect("what was written can be read")), written);
    }
});
