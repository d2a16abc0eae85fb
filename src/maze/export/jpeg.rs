//! JPEG files, which suit photos.

use image::RgbImage;
use image::codecs::jpeg::JpegEncoder;

use super::ExportError;

/// High enough that thin walls get no visible halo.
const QUALITY: u8 = 88;

pub fn encode(image: &RgbImage) -> Result<Vec<u8>, ExportError> {
    let mut file = Vec::new();
    JpegEncoder::new_with_quality(&mut file, QUALITY).encode_image(image).map_err(ExportError::encoding)?;
    Ok(file)
}

/// The same drawing as in a PNG of ours.
pub fn of_png(png: &[u8]) -> Result<Vec<u8>, ExportError> {
    encode(&image::load_from_memory(png).map_err(ExportError::encoding)?.into_rgb8())
}
