use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::PngEncoder;
use image::{ImageEncoder, Rgb, RgbImage, Rgba, RgbaImage};
use rand::RngExt;
use tiff::encoder::TiffEncoder;
use tiff::encoder::colortype::Gray8;
use tiff::tags::Tag;

use super::*;
use crate::maze::read::OpenFile;
use crate::random::seeded;

const FORMATS: [ImageFormat; 6] = [
    ImageFormat::Png,
    ImageFormat::Jpeg,
    ImageFormat::Gif,
    ImageFormat::Bmp,
    ImageFormat::WebP,
    ImageFormat::Tiff,
];

fn decoded(bytes: &[u8]) -> Result<Picture, ReadError> {
    Picture::decode(bytes)
}

fn saved(image: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    image.into().write_to(&mut file, format).unwrap();
    file.into_inner()
}

/// 48x32 pixels, dark in the top-left quarter only.
fn dark_corner() -> RgbImage {
    RgbImage::from_fn(48, 32, |x, y| Rgb([if x < 24 && y < 16 { 0 } else { 255 }; 3]))
}

fn noise(width: u32, height: u32, colours: &[[u8; 3]]) -> RgbImage {
    let mut random = seeded(width.into());
    RgbImage::from_fn(width, height, |_, _| {
        Rgb(colours[random.random_range(0..colours.len() as u32) as usize])
    })
}

#[test]
fn every_format_is_told_by_content_and_refused_when_cut_off() {
    for format in FORMATS {
        let preview = decoded(&saved(dark_corner(), format)).unwrap().preview(24);
        assert_eq!(preview.dimensions(), (24, 16));
        assert!(preview[(3, 3)][0] < 20 && preview[(20, 3)][0] > 235, "{format:?}");
        let file = saved(noise(64, 64, &[[0; 3], [255; 3], [200, 0, 0]]), format);
        for length in [20, file.len() / 2, file.len() * 9 / 10] {
            let said = decoded(&file[..length])
                .map(|_| ())
                .expect_err(&format!("{format:?} of {length}"))
                .to_string();
            assert!(said.contains("cut off"), "{format:?} of {length} bytes: {said}");
        }
    }
}

#[test]
fn a_picture_is_turned_as_its_exif_says() {
    // One entry: the orientation, which is 6, a quarter turn clockwise.
    let exif = b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x06\0\0\0\0\0\0\0";
    fn with_exif(mut encoder: impl ImageEncoder, exif: &[u8]) {
        encoder.set_exif_metadata(exif.to_vec()).unwrap();
        dark_corner().write_with_encoder(encoder).unwrap();
    }
    let (mut jpeg, mut png) = (Vec::new(), Vec::new());
    with_exif(JpegEncoder::new(&mut jpeg), exif);
    with_exif(PngEncoder::new(&mut png), exif);
    for file in [jpeg, png] {
        let shown = decoded(&file).unwrap().preview(100);
        assert_eq!(shown.dimensions(), (32, 48));
        assert!(shown[(28, 4)][0] < 20 && shown[(4, 4)][0] > 235);
    }
}

#[test]
fn a_thumbnail_does_not_pass_for_the_end_of_a_jpeg() {
    let jpeg = saved(dark_corner(), ImageFormat::Jpeg);
    let with_thumbnail = [&jpeg[..2], b"\xff\xe5\0\x06\xff\xda\xff\xd9", &jpeg[2..]].concat();
    assert!(jpeg_is_whole(&[&with_thumbnail[..], b"a video that a phone appended"].concat()));
    assert!(!jpeg_is_whole(&with_thumbnail[..with_thumbnail.len() - 10]));
}

#[test]
fn packed_rows_give_the_same_pixels_as_the_full_decoder() {
    let mut files = Vec::new();
    for width in [1, 7, 63, 64, 65, 130] {
        let image = DynamicImage::from(noise(width, 9, &[[250, 240, 200], [0, 0, 90]]));
        let kinds = [image.to_luma8().into(), image.to_luma_alpha8().into(), image.to_rgba8().into(), image];
        files.extend(kinds.map(|image: DynamicImage| saved(image, ImageFormat::Png)));
        for (depth, mask) in
            [(png::BitDepth::One, 0xff), (png::BitDepth::Two, 0x55), (png::BitDepth::Four, 0x11)]
        {
            let mut file = Vec::new();
            let mut encoder = png::Encoder::new(&mut file, width, 9);
            encoder.set_depth(depth);
            encoder.set_color(png::ColorType::Indexed);
            encoder.set_palette(&[255, 255, 255, 9, 9, 9]);
            let length = (width * depth as u32).div_ceil(8) * 9;
            let rows: Vec<_> = (0..length).map(|i| (i * 167 + 13) as u8 & mask).collect();
            encoder.write_header().unwrap().write_image_data(&rows).unwrap();
            files.push(file);
        }
    }
    for file in files {
        let (picture, expected) =
            (decoded(&file).unwrap(), image::load_from_memory(&file).unwrap().into_rgb8());
        let Pixels::TwoTone(two_tone) = &picture.0 else { panic!("decoded in full") };
        assert_eq!(two_tone.light.count(), expected.pixels().filter(|pixel| pixel[0] > 128).count());
        assert_eq!(picture.opaque(u32::MAX), expected);
    }
}

#[test]
fn a_third_colour_in_the_last_pixel_is_kept() {
    let mut image = dark_corner();
    image.put_pixel(47, 31, Rgb([255, 0, 0]));
    assert_eq!(decoded(&saved(image.clone(), ImageFormat::Png)).unwrap().opaque(100), image);
}

#[test]
fn what_is_transparent_shows_as_paper_that_the_ink_stands_out_on() {
    for ink in [0, 255] {
        let image = RgbaImage::from_fn(8, 8, |x, _| Rgba([ink, ink, ink, if x < 4 { 255 } else { 0 }]));
        let preview = decoded(&saved(image, ImageFormat::Png)).unwrap().preview(2);
        assert_eq!([preview[(0, 0)], preview[(1, 0)]], [ink, !ink].map(|grey| Rgba([grey, grey, grey, 255])));
    }
}

#[test]
fn a_tiff_with_a_palette_has_its_colours() {
    let mut file = Cursor::new(Vec::new());
    let mut encoder = TiffEncoder::new(&mut file).unwrap();
    let mut image = encoder.new_image::<Gray8>(2, 1).unwrap();
    let mut map = [0u16; 768];
    (map[7], map[512 + 9]) = (0xffff, 0x8080);
    image.encoder().write_tag(Tag::PhotometricInterpretation, 3u16).unwrap();
    image.encoder().write_tag(Tag::ColorMap, &map[..]).unwrap();
    image.write_data(&[7, 9]).unwrap();
    assert_eq!(decoded(file.get_ref()).unwrap().opaque(2).into_raw(), [255, 0, 0, 0, 0, 128]);
}

#[test]
fn an_absurd_header_is_refused_before_decoding() {
    for (side, expected) in [(30_000u16, "limit of 400 megapixels"), (19_000, "cut off or blank")] {
        let mut gif = saved(dark_corner(), ImageFormat::Gif);
        gif[6..10].copy_from_slice(&side.to_le_bytes().repeat(2));
        let mut jpeg = saved(dark_corner(), ImageFormat::Jpeg);
        let frame = jpeg.array_windows().position(|marker| marker == b"\xff\xc0").unwrap();
        jpeg[frame + 5..frame + 9].copy_from_slice(&side.to_be_bytes().repeat(2));
        let mut png = Vec::new();
        let mut writer = png::Encoder::new(&mut png, side.into(), side.into()).write_header().unwrap();
        writer.write_chunk(png::chunk::IDAT, b"x\x9c").unwrap();
        drop(writer);
        for file in [gif, jpeg, png] {
            let said = decoded(&file).unwrap_err().to_string();
            assert!(said.contains(expected) && said.contains(&format!("{side}x{side}")), "{said}");
        }
    }
}

/// A TIFF with a page for each strip of 8-bit greys, two pixels wide, and the same extra tags on each.
fn tiff_of(strips: &[&[u8]], tags: &[(Tag, u16)]) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    let mut encoder = TiffEncoder::new(&mut file).unwrap();
    for strip in strips {
        let mut image = encoder.new_image::<Gray8>(2, strip.len() as u32 / 2).unwrap();
        tags.iter().for_each(|&(tag, value)| image.encoder().write_tag(tag, value).unwrap());
        image.write_data(strip).unwrap();
    }
    file.into_inner()
}

#[test]
fn each_page_of_a_tiff_is_read_in_the_bit_order_that_it_states() {
    for (order, expected) in [(1, [[1, 3], [0x0f, 0xff]]), (2, [[0x80, 0xc0], [0xf0, 0xff]])] {
        let file = OpenFile::new(tiff_of(&[&[1, 3], &[0x0f, 0xff]], &[(Tag::FillOrder, order)])).unwrap();
        let greys = |page| [0, 1].map(|x| file.page(page).unwrap().picture().unwrap().opaque(2)[(x, 0)][0]);
        assert_eq!((file.page_count(), [1, 2].map(greys)), (2, expected));
    }
}

#[test]
fn a_tiff_that_holds_a_colour_jpeg_has_its_colours() {
    let jpeg = saved(RgbImage::from_pixel(16, 16, Rgb([200, 40, 90])), ImageFormat::Jpeg);
    let mut file = Cursor::new(Vec::new());
    let mut encoder = TiffEncoder::new(&mut file).unwrap();
    let mut directory = encoder.image_directory().unwrap();
    let start = directory.write_data(&jpeg[..]).unwrap();
    directory.write_tag(Tag::BitsPerSample, &[8u16; 3][..]).unwrap();
    for (tag, value) in [
        (Tag::ImageWidth, 16),
        (Tag::ImageLength, 16),
        (Tag::Compression, 7),
        (Tag::PhotometricInterpretation, 6),
        (Tag::SamplesPerPixel, 3),
        (Tag::StripOffsets, start as u16),
        (Tag::StripByteCounts, jpeg.len() as u16),
    ] {
        directory.write_tag(tag, value).unwrap();
    }
    directory.finish().unwrap();
    let colour = decoded(file.get_ref()).unwrap().opaque(1)[(0, 0)].0;
    assert!(colour.iter().zip([200, 40, 90]).all(|(found, level)| found.abs_diff(level) < 4), "{colour:?}");
}

#[test]
fn a_tiff_compression_that_cannot_be_read_is_named() {
    let said = decoded(&tiff_of(&[&[1, 3]], &[(Tag::Compression, 3)])).unwrap_err().to_string();
    assert!(said.contains("TIFF") && said.contains("Fax3"), "{said}");
}

#[test]
fn a_tiff_that_lost_its_last_page_says_so() {
    let whole = tiff_of(&[&[1, 3], &[5, 7]], &[]);
    let file = OpenFile::new(whole[..whole.len() - 20].into()).unwrap();
    assert!(file.page(1).is_ok() && matches!(file.page(2), Err(ReadError::Damaged { .. })));
}

#[test]
fn a_tiff_whose_palette_claims_all_memory_is_not_believed() {
    let mut file = tiff_of(&[&[1, 3]], &[(Tag::PhotometricInterpretation, 3), (Tag::ColorMap, 0)]);
    let entry = [320u16, 3].map(u16::to_ne_bytes).concat();
    let count = file.windows(4).position(|window| window == entry).unwrap() + 4;
    file[count..count + 4].copy_from_slice(&u32::MAX.to_ne_bytes());
    assert!(decoded(&file).is_err());
}

#[test]
fn a_damaged_file_is_refused_or_decoded() {
    let mut files: Vec<_> =
        [ImageFormat::Png, ImageFormat::Pnm].map(|format| saved(dark_corner(), format)).into();
    files.push(tiff_of(&[&[1, 3], &[5, 7]], &[(Tag::FillOrder, 2)]));
    files.push(tiff_of(&[&[1, 3]], &[(Tag::BitsPerSample, 4)]));
    let (mut random, mut outcomes) = (seeded(1), [0; 2]);
    for mut file in files.into_iter().cycle().take(2000) {
        let at = random.random_range(0..file.len().min(400) as u32) as usize;
        file[at] ^= 1 << random.random_range(0..8u32);
        outcomes[usize::from(decoded(&file).is_ok())] += 1;
    }
    assert!(outcomes.iter().all(|&count| count > 100), "{outcomes:?}");
}
