//! Textures, with the smaller copies that keep a picture smooth when it is drawn small.

use bevy::asset::RenderAssetUsages;
use bevy::image::{Image, ImageSampler};
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use image::{RgbaImage, imageops};
use serde::{Deserialize, Serialize};

use crate::grid::Size;

/// A texture of `bytes`, which are handed over to the graphics card and not kept.
pub fn texture(size: Size, format: TextureFormat, bytes: Vec<u8>) -> Image {
    let extent = Extent3d { width: size.width, height: size.height, depth_or_array_layers: 1 };
    let mut image = Image::new_uninit(extent, TextureDimension::D2, format, RenderAssetUsages::RENDER_WORLD);
    (image.data, image.sampler) = (Some(bytes), ImageSampler::nearest());
    image
}

/// A picture, then copies of half the size each, down to one pixel.
#[derive(Serialize, Deserialize)]
pub struct Mipmaps {
    size: Size,
    #[serde(with = "serde_bytes")]
    bytes: Vec<u8>,
}

impl Mipmaps {
    pub fn new(mut level: RgbaImage) -> Self {
        let size = Size::new(level.width(), level.height());
        let mut bytes = level.to_vec();
        while level.dimensions() != (1, 1) {
            level = imageops::thumbnail(&level, (level.width() / 2).max(1), (level.height() / 2).max(1));
            bytes.extend_from_slice(&level);
        }
        Self { size, bytes }
    }

    pub fn into_texture(self) -> Image {
        let mut image = texture(self.size, TextureFormat::Rgba8UnormSrgb, self.bytes);
        image.texture_descriptor.mip_level_count = self.size.width.max(self.size.height).ilog2() + 1;
        image.sampler = ImageSampler::linear();
        image
    }
}
