//! Measuring a PDF page before it is drawn. Forms that call one another can ask for endless work in a few bytes,
//! and the renderer cannot be stopped once it has begun.

use std::collections::HashMap;

use hayro::hayro_syntax::content::UntypedIter;
use hayro::hayro_syntax::object::dict::keys::{CONTENTS, G, HEIGHT, IMAGE, RESOURCES, SMASK, SUBTYPE, WIDTH};
use hayro::hayro_syntax::object::{Dict, Name, Object, ObjectIdentifier, Stream};
use hayro::hayro_syntax::page::{Page, Resources};

use super::pdf::damaged;
use super::{MAX_NESTING, MAX_PARTS};
use crate::grid::Size;
use crate::maze::read::ReadError;
use crate::maze::read::decode::check_megapixels;

pub fn check(page: &Page) -> Result<(), ReadError> {
    match page.page_stream() {
        Some(content) => Census::default().count(content, page.resources(), 0).map(drop),
        None if page.raw().contains_key(CONTENTS) => Err(damaged()),
        None => Ok(()),
    }
}

/// The operators that each stream runs, those of the streams that it calls included.
#[derive(Default)]
struct Census(HashMap<ObjectIdentifier, u64>);

impl Census {
    fn count(&mut self, content: &[u8], resources: &Resources, depth: u32) -> Result<u64, ReadError> {
        if depth > MAX_NESTING {
            return Err(ReadError::TooDeep);
        }
        let (mut instructions, mut parts) = (UntypedIter::new(content), 0);
        while let Some(instruction) = instructions.next() {
            let called = match instruction.operands().last() {
                Some(Object::Name(name)) => called_by(instruction.operator, name, resources),
                _ => None,
            };
            parts += 1 + called.map_or(Ok(0), |stream| self.count_stream(&stream, resources, depth + 1))?;
            if parts > MAX_PARTS {
                return Err(ReadError::TooManyParts);
            }
        }
        Ok(parts)
    }

    fn count_stream(&mut self, stream: &Stream, outer: &Resources, depth: u32) -> Result<u64, ReadError> {
        let dict = stream.dict();
        if dict.get::<Name>(SUBTYPE).as_deref() == Some(IMAGE) {
            let [width, height] = [WIDTH, HEIGHT].map(|side| dict.get::<u32>(side).unwrap_or(0));
            return check_megapixels(Size::new(width, height)).map(|()| 0);
        }
        if let Some(&parts) = self.0.get(&stream.obj_id()) {
            return Ok(parts);
        }
        let own = dict.get::<Dict>(RESOURCES).map(Resources::new);
        let parts =
            self.count(&stream.decoded_data().map_err(|_| damaged())?, own.as_ref().unwrap_or(outer), depth)?;
        self.0.insert(stream.obj_id(), parts);
        Ok(parts)
    }
}

/// The image, form, tiling pattern or soft mask that an operator draws.
fn called_by<'a>(operator: &[u8], name: &Name, resources: &Resources<'a>) -> Option<Stream<'a>> {
    match operator {
        b"Do" => resources.get_x_object(name),
        b"scn" | b"SCN" => resources.get_pattern(name)?.into_stream(),
        b"gs" => resources.get_ext_g_state(name)?.get::<Dict>(SMASK)?.get(G),
        _ => None,
    }
}
