//! The palette. Whatever carries meaning is an Okabe-Ito colour or differs in shape, so colour-blind people can read it.

use bevy::color::Color;
use bevy_egui::egui::Color32;

const fn hex(rgb: u32) -> Color32 {
    Color32::from_rgb((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
}

pub const BACKDROP: Color32 = hex(0x10151d);
pub const PANEL: Color32 = hex(0x19212d);
pub const RAISED: Color32 = hex(0x273244);
pub const HOVERED: Color32 = hex(0x36445b);
pub const TEXT: Color32 = hex(0xeef1f6);
pub const MUTED: Color32 = hex(0xa3afc2);
pub const ACCENT: Color32 = hex(0x56b4e9);
pub const ACCENT_HOVERED: Color32 = hex(0x7cc6ef);
/// Behind a choice that is made.
pub const CHOSEN: Color32 = hex(0x1f4560);
pub const WARNING: Color32 = hex(0xffb27a);
pub const BEHIND_WARNING: Color32 = hex(0x3a2c25);

pub const PAPER: Color32 = hex(0xf7f3e8);
pub const CHECKER: Color32 = hex(0xeee8d8);
pub const WALL: Color32 = hex(0x2b3650);
pub const UNSEEN_WALL: Color32 = hex(0xa9adb5);
pub const MUD: Color32 = hex(0x80623c);
pub const NEAR: Color32 = hex(0xd3ebf8);
pub const FAR: Color32 = hex(0x3d9bd9);
pub const FRONTIER: Color32 = hex(0xf0d232);
pub const FILLED: Color32 = hex(0xb5aec4);
pub const TRODDEN: Color32 = hex(0xe2e6e4);
pub const FOOTPRINT: Color32 = hex(0x8a97a8);
pub const PATH: Color32 = hex(0x0072b2);
pub const ROUTE: Color32 = hex(0xd55e00);
pub const START: Color32 = hex(0x009e73);
pub const PLAN: Color32 = hex(0xe69f00);
pub const GUIDE: Color32 = hex(0xbfb8a3);
/// A colour for each board of a race, legible on both paper and panel.
pub const LANES: [Color32; 4] = [hex(0x14b085), hex(0x3d9bd9), hex(0xcc79a7), hex(0xe69f00)];

/// A colour of the palette, for a sprite or a material.
pub fn tint(colour: Color32) -> Color {
    Color::srgb_u8(colour.r(), colour.g(), colour.b())
}
