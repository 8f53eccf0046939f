//! Renders the pieces of a place, and keeps them for the next picture, on whichever thread that is made.

use std::sync::Arc;

use bevy::{math::Affine2, prelude::*};
use resvg::usvg;

use super::memo::Memo;
use crate::{
    assets,
    game::Direction,
    graphics::unit,
    levels::JourneyWorld,
    theme::art::{self, Pixmap},
};

/// A piece is drawn with this many units to a span, or to a cell.
const UNITS: f32 = 100.0;
/// The rendered pieces are forgotten when they take more than this. One place in a 4K window fits.
const MOST_BYTES: usize = 48 << 20;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Turn {
    /// The piece's top points this way.
    Towards(Direction),
    Mirrored,
}

impl Turn {
    pub(super) const NONE: Self = Self::Towards(Direction::Up);

    fn matrix(self) -> Mat2 {
        match self {
            Self::Towards(way) => Mat2::from_cols(unit(way).perp(), -unit(way)),
            Self::Mirrored => Mat2::from_diagonal(Vec2::new(-1.0, 1.0)),
        }
    }
}

/// How large a piece is rendered, and which way round.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Cut {
    /// The pixels to a span, or to a cell.
    size: u32,
    turn: Turn,
}

impl Cut {
    pub(super) fn new(size: f32, turn: Turn) -> Self {
        Self {
            size: (size.round() as u32).max(1),
            turn,
        }
    }
}

pub(super) struct Piece {
    pub(super) picture: Pixmap,
    /// The picture's top left corner, from the piece's origin.
    pub(super) offset: IVec2,
}

pub(super) struct Drawing {
    tree: usvg::Tree,
    /// The top left corner of its view box.
    corner: Vec2,
}

pub(super) fn rendered(world: JourneyWorld, name: &str, cut: Cut) -> Result<Arc<Piece>> {
    static RENDERED: Memo<(usize, Cut), Piece> = Memo::new();
    RENDERED.get_or_make((source(world, name)?.as_ptr().addr(), cut), || {
        let mut kept = RENDERED.values();
        let bytes: usize = kept.values().map(|it| it.picture.data().len()).sum();
        if bytes > MOST_BYTES {
            kept.clear();
        }
        drop(kept);
        drawing(world, name)?.render(cut)
    })
}

pub(super) fn drawing(world: JourneyWorld, name: &str) -> Result<Arc<Drawing>> {
    static PARSED: Memo<usize, Drawing> = Memo::new();
    let svg = source(world, name)?;
    PARSED.get_or_make(svg.as_ptr().addr(), || {
        Ok(Drawing {
            tree: usvg::Tree::from_data(svg.as_bytes(), &default(), &default())?,
            corner: view_box_corner(svg).ok_or_else(|| format!("{name} has no viewBox"))?,
        })
    })
}

/// The text's address stands for it in a memo. A file that is reloaded has a new one.
fn source(world: JourneyWorld, name: &str) -> Result<&'static str> {
    assets::text(&format!("art/worlds/{}/{name}.svg", world.name()))
}

/// The parser moves the view box to the origin, and does not say where it was.
fn view_box_corner(svg: &str) -> Option<Vec2> {
    let (_, numbers) = svg.split_once("viewBox=\"")?;
    let mut numbers = numbers.split_whitespace().map(str::parse);
    Some(Vec2::new(numbers.next()?.ok()?, numbers.next()?.ok()?))
}

impl Drawing {
    fn render(&self, cut: Cut) -> Result<Piece> {
        let to_pixels = Affine2::from_mat2(cut.turn.matrix() * (cut.size as f32 / UNITS))
            * Affine2::from_translation(self.corner);
        let extent = Vec2::new(self.tree.size().width(), self.tree.size().height());
        let area = Rect::from_corners(to_pixels.translation, to_pixels.transform_point2(extent));
        let offset = area.min.floor();
        let mut picture = art::blank((area.max.ceil() - offset).as_uvec2())?;
        let [a, b, c, d, x, y] = (Affine2::from_translation(-offset) * to_pixels).to_cols_array();
        let transform = usvg::Transform::from_row(a, b, c, d, x, y);
        resvg::render(&self.tree, transform, &mut picture.as_mut());
        Ok(Piece {
            picture,
            offset: offset.as_ivec2(),
        })
    }
}
