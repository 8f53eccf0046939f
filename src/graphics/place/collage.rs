//! A list of pieces and their places, which all the cores then paste onto a picture together.

use std::{collections::BTreeMap, num::NonZero, sync::Mutex, thread};

use bevy::prelude::*;
use resvg::tiny_skia::{BYTES_PER_PIXEL, PixmapMut};

use super::{
    dice::Dice,
    pieces::{self, Cut, Piece, Turn},
};
use crate::{levels::JourneyWorld, theme::art::Pixmap};

/// A thread takes this many rows of the picture at a time.
const BAND_ROWS: usize = 128;
const MOST_THREADS: usize = 8;

/// Later pieces cover earlier ones.
pub(super) struct Collage<'a> {
    world: JourneyWorld,
    /// Each piece, and where its origin lies.
    stamps: Vec<((&'a str, Cut), IVec2)>,
}

impl<'a> Collage<'a> {
    pub(super) fn new(world: JourneyWorld) -> Self {
        Self {
            world,
            stamps: Vec::new(),
        }
    }

    /// `size` is the pixels to a span, or to a cell.
    pub(super) fn add(&mut self, name: &'a str, at: Vec2, size: f32) {
        self.add_turned(name, at, size, Turn::NONE);
    }

    pub(super) fn add_turned(&mut self, name: &'a str, at: Vec2, size: f32, turn: Turn) {
        let cut = Cut::new(size, turn);
        self.stamps.push(((name, cut), at.round().as_ivec2()));
    }

    pub(super) fn add_any(&mut self, names: &'a [String], at: Vec2, size: f32) {
        self.add_any_turned(names, at, size, Turn::NONE);
    }

    pub(super) fn add_any_turned(&mut self, names: &'a [String], at: Vec2, size: f32, turn: Turn) {
        if let Some(name) = Dice::at(at.as_ivec2(), "piece").pick(names) {
            self.add_turned(name, at, size, turn);
        }
    }

    pub(super) fn paste_onto(&self, picture: &mut Pixmap) {
        self.paste_onto_part(picture, IVec2::ZERO);
    }

    /// Pastes onto a picture that holds only the part from `corner` on.
    pub(super) fn paste_onto_part(&self, picture: &mut Pixmap, corner: IVec2) {
        let mut rendered = BTreeMap::new();
        for &(kind, _) in &self.stamps {
            rendered.insert(kind, None);
        }
        share_out(rendered.iter_mut(), |(&(name, cut), slot)| {
            let piece = pieces::rendered(self.world, name, cut);
            *slot = piece.inspect_err(|error| warn!("{error}")).ok();
        });
        let placed = Vec::from_iter(self.stamps.iter().filter_map(|(kind, at)| {
            let piece = rendered.get(kind)?.as_deref()?;
            Some((piece, at + piece.offset - corner))
        }));

        let width = picture.width();
        let row_bytes = width as usize * BYTES_PER_PIXEL;
        let bands = picture.data_mut().chunks_mut(row_bytes * BAND_ROWS);
        share_out(bands.enumerate(), |(index, bytes)| {
            let rows = bytes.len() / row_bytes;
            if let Some(band) = PixmapMut::from_bytes(bytes, width, rows as u32) {
                paste_band(band, (index * BAND_ROWS) as i32, &placed);
            }
        });
    }
}

fn paste_band(mut band: PixmapMut, top: i32, placed: &[(&Piece, IVec2)]) {
    let bottom = top + band.height() as i32;
    for (Piece { picture, .. }, at) in placed {
        if at.y < bottom && at.y + picture.height() as i32 > top {
            let source = picture.as_ref();
            band.draw_pixmap(at.x, at.y - top, source, &default(), default(), None);
        }
    }
}

/// Does `work` for each of the `tasks`, on this thread and on as many more as help.
fn share_out<T>(tasks: impl ExactSizeIterator<Item = T> + Send, work: impl Fn(T) + Sync) {
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    let threads = cores.min(MOST_THREADS).min(tasks.len());
    let queue = Mutex::new(tasks);
    let next = || queue.lock().ok()?.next();
    let work_through = || {
        while let Some(task) = next() {
            work(task);
        }
    };
    thread::scope(|scope| {
        for _ in 1..threads {
            scope.spawn(work_through);
        }
        work_through();
    });
}
