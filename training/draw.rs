//! Draws training pictures: `draw FOLDER FIRST_SHARD SHARDS`. `train.py` describes the files.

#[expect(dead_code, reason = "the tests use the rest")]
mod drawing;

use std::path::PathBuf;
use std::{env, fs, io};

use drawing::{Brief, Dice, Label, Sample};

/// The tests and the benchmark use the seeds below this.
const FIRST_SEED: u64 = 1 << 32;
/// The side of a shard's pictures and their number. Most are small; the large ones teach what lies far from an edge.
const SHARDS: [(u32, u64); 4] = [(144, 500), (144, 500), (144, 500), (256, 160)];

fn main() -> io::Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [folder, first, count] = &arguments[..] else {
        return Err(io::Error::other("usage: draw FOLDER FIRST_SHARD SHARDS"));
    };
    let [first, count] = [first, count].map(|number| number.parse::<u64>().map_err(io::Error::other));
    let (folder, first) = (PathBuf::from(folder), first?);
    fs::create_dir_all(&folder)?;
    for shard in first..first + count? {
        let (side, pictures) = SHARDS[shard as usize % SHARDS.len()];
        let bytes: Vec<u8> =
            (0..pictures).flat_map(|index| record(FIRST_SEED + shard * 1000 + index, side)).collect();
        // Training may run meanwhile, and must not see half a file.
        fs::write(folder.join("next"), bytes)?;
        fs::rename(folder.join("next"), folder.join(format!("{shard:05}-{side}.shard")))?;
    }
    Ok(())
}

/// Six bytes a pixel: the colour, two bytes of labels, and the corridors' width.
fn record(seed: u64, side: u32) -> Vec<u8> {
    let (mut brief, mut dice) = (Brief::draw(seed), Dice::new(seed ^ u64::MAX >> 1));
    // A first look at a picture is at any scale, and must tell which would be right.
    match dice.count(0, 39) {
        0 | 1 => {
            (brief.corridor, brief.across) =
                (dice.scale(1.3, 4.5), brief.across.max(dice.count(12, 44) as u32))
        }
        2 => brief.corridor = dice.scale(32.0, 70.0),
        _ => {}
    }
    let Sample { image, labels, has_words, .. } = brief.paint(Some(side));
    let width = (brief.corridor.log2() * 32.0) as u8;
    let side = side as usize;
    let mut bytes = Vec::with_capacity(6 * labels.len());
    for (index, (colour, &here)) in image.pixels().zip(&labels).enumerate() {
        let (x, y) = (index % side, index / side);
        let around = [
            (x.saturating_sub(1), y),
            ((x + 1).min(side - 1), y),
            (x, y.saturating_sub(1)),
            (x, (y + 1).min(side - 1)),
        ];
        let is = |label: Label| label.is_in(here);
        let is_edge = around.iter().any(|&(x, y)| Label::Wall.is_in(labels[y * side + x]) != is(Label::Wall));
        let is_floor = is(Label::Inside) && !is(Label::Wall) && !is(Label::Between);
        let maps = [
            is_edge && !is(Label::Void),
            is_floor,
            is(Label::Inside),
            is(Label::Hidden) && is(Label::Inside),
            is(Label::UnderAcross),
            is(Label::UnderDown),
            is(Label::Door),
            is(Label::Mark),
            is(Label::Start),
            is(Label::Goal),
            is(Label::Void),
            has_words,
        ];
        let bits = maps.iter().rfold(0u16, |bits, &is_set| bits << 1 | u16::from(is_set));
        bytes.extend(colour.0.into_iter().chain(bits.to_le_bytes()).chain([width]));
    }
    bytes
}
