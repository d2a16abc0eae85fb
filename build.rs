//! Cuts the window's typeface, Inter, down to European letters, punctuation and a few shapes.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "app")]
    {
        let letters = (' '..='ſ').chain('Ș'..='ț').chain('Ύ'..='Ρ').chain('Σ'..='ώ').chain('Ѐ'..='џ');
        // The shapes are those that text mazes are drawn with, for asking which of them are wall.
        let wanted = letters.chain("ΆΈΉΊΌҐґ–—‘’“”…−√■□▪▲◆○●★".chars()).collect();
        let whole =
            font_subset::Font::opentype(damascene_fonts_inter::INTER_VARIABLE).expect("Inter is a font");
        let cut = whole.subset(&wanted).expect("Inter has these characters").to_opentype();
        let folder = std::env::var_os("OUT_DIR").expect("cargo sets it");
        std::fs::write(std::path::Path::new(&folder).join("inter.ttf"), cut)
            .expect("the build folder is writable");
    }
}
