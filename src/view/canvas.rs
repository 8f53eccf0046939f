//! Builds a mesh out of simple shapes, each with an edge that fades over one pixel.

use std::f32::consts::{FRAC_PI_2, TAU};

use bevy::{
    asset::RenderAssetUsages,
    mesh::{Indices, PrimitiveTopology},
    prelude::*,
};

/// Shapes measured in cells. Later ones cover earlier ones.
pub(super) struct Canvas {
    /// The side of a pixel.
    pub(super) pixel: f32,
    /// Anything outside is squashed flat against this.
    pub(super) clip: Rect,
    positions: Vec<[f32; 3]>,
    colours: Vec<[f32; 4]>,
    indices: Vec<u32>,
}

/// A cross-section of a ribbon.
#[derive(Clone, Copy)]
pub(super) struct Rib {
    pub(super) centre: Vec2,
    /// A unit vector across the ribbon.
    pub(super) across: Vec2,
    pub(super) half_width: f32,
    pub(super) colour: LinearRgba,
}

impl Canvas {
    pub(super) fn new(pixel: f32) -> Self {
        let clip = Rect {
            min: Vec2::MIN,
            max: Vec2::MAX,
        };
        Self {
            pixel,
            clip,
            positions: Vec::new(),
            colours: Vec::new(),
            indices: Vec::new(),
        }
    }

    /// Whether a cell is large enough on screen for ornaments to show.
    pub(super) fn shows_detail(&self) -> bool {
        self.pixel < 1.0 / 8.0
    }

    /// A rectangle with hard edges, for things that line up with the pixels.
    pub(super) fn tile(&mut self, rect: Rect, colour: LinearRgba) {
        self.shaded_tile(rect, |_| colour);
    }

    /// The same, blending between the colours that `shade` gives its corners.
    pub(super) fn shaded_tile(
        &mut self,
        Rect { min, max }: Rect,
        shade: impl Fn(Vec2) -> LinearRgba,
    ) {
        let corners = [min, Vec2::new(max.x, min.y), max, Vec2::new(min.x, max.y)];
        let corners = corners.map(|corner| self.vertex(corner, shade(corner)));
        self.quad(corners);
    }

    /// A shape in which every corner can be seen from the middle.
    pub(super) fn polygon(&mut self, corners: &[Vec2], colour: LinearRgba) {
        let count = corners.len();
        let middle = corners.iter().sum::<Vec2>() / count as f32;
        let hub = self.vertex(middle, colour);
        for (index, &corner) in corners.iter().enumerate() {
            let along = corners[(index + 1) % count] - corners[(index + count - 1) % count];
            let normal = along.perp().normalize_or_zero();
            let fringe = normal * normal.dot(corner - middle).signum() * self.pixel / 2.0;
            self.vertex(corner - fringe, colour);
            self.vertex(corner + fringe, colour.with_alpha(0.0));
        }
        for index in 0..count as u32 {
            let (this, next) = (
                hub + 1 + 2 * index,
                hub + 1 + 2 * ((index + 1) % count as u32),
            );
            self.indices.extend([hub, this, next]);
            self.quad([this, this + 1, next + 1, next]);
        }
    }

    pub(super) fn disc(&mut self, centre: Vec2, radius: f32, colour: LinearRgba) {
        self.oval(centre, Vec2::X * radius, radius, colour);
    }

    /// An ellipse that reaches `axis` from its centre one way and `half_width` the other.
    pub(super) fn oval(&mut self, centre: Vec2, axis: Vec2, half_width: f32, colour: LinearRgba) {
        let across = axis.perp().normalize_or_zero() * half_width;
        let rim: Vec<_> = self
            .circle(axis.length())
            .map(|at| centre + axis * at.x + across * at.y)
            .collect();
        self.polygon(&rim, colour);
    }

    pub(super) fn rounded(&mut self, rect: Rect, radius: f32, colour: LinearRgba) {
        self.polygon(
            &rounded_outline(rect, radius)
                .map(|(at, _)| at)
                .collect::<Vec<_>>(),
            colour,
        );
    }

    /// A border of `thickness` round the outside of `rect`.
    pub(super) fn frame(&mut self, rect: Rect, thickness: f32, radius: f32, colour: LinearRgba) {
        let half_width = thickness / 2.0;
        let outline = rounded_outline(rect.inflate(half_width), radius);
        self.closed_ribbon(outline.map(|(centre, across)| Rib {
            centre,
            across,
            half_width,
            colour,
        }));
    }

    pub(super) fn ring(&mut self, centre: Vec2, radius: f32, thickness: f32, colour: LinearRgba) {
        let half_width = thickness / 2.0;
        let rib = |across| Rib {
            centre: centre + across * radius,
            across,
            half_width,
            colour,
        };
        self.closed_ribbon(self.circle(radius).map(rib));
    }

    /// A stroke with round ends.
    pub(super) fn line(&mut self, from: Vec2, to: Vec2, thickness: f32, colour: LinearRgba) {
        let along = (to - from).normalize_or(Vec2::X);
        let cap = |end: Vec2, outwards: Vec2| {
            (-3..=3).map(move |turn| {
                end + Vec2::from_angle(turn as f32 * FRAC_PI_2 / 3.0).rotate(outwards) * thickness
                    / 2.0
            })
        };
        self.polygon(
            &cap(to, along).chain(cap(from, -along)).collect::<Vec<_>>(),
            colour,
        );
    }

    /// Light that fades from the centre to nothing at `radius`.
    pub(super) fn glow(&mut self, centre: Vec2, radius: f32, colour: LinearRgba) {
        const BANDS: u8 = 4;
        let mut previous = None;
        for at in self.circle(radius).chain([Vec2::X]) {
            let this = self.positions.len() as u32;
            for reach in (0..=BANDS).map(|band| f32::from(band) / f32::from(BANDS)) {
                // An even fade would look like a disc with an edge.
                self.vertex(
                    centre + at * radius * reach,
                    colour.with_alpha(colour.alpha * (1.0 - reach).powi(3)),
                );
            }
            self.join(previous.replace(this), this, BANDS.into());
        }
    }

    pub(super) fn ribbon(&mut self, ribs: impl IntoIterator<Item = Rib>) {
        let mut previous = None;
        for Rib {
            centre,
            across,
            half_width,
            colour,
        } in ribs
        {
            let (solid, faded) = (
                (half_width - self.pixel / 2.0).max(0.0),
                half_width + self.pixel / 2.0,
            );
            let clear = colour.with_alpha(0.0);
            let this = [
                (-faded, clear),
                (-solid, colour),
                (solid, colour),
                (faded, clear),
            ]
            .map(|(offset, colour)| self.vertex(centre + across * offset, colour))[0];
            self.join(previous.replace(this), this, 3);
        }
    }

    /// `None` if nothing was drawn.
    pub(super) fn into_mesh(self) -> Option<Mesh> {
        (!self.indices.is_empty()).then(|| {
            Mesh::new(
                PrimitiveTopology::TriangleList,
                RenderAssetUsages::default(),
            )
            .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, self.positions)
            .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, self.colours)
            .with_inserted_indices(Indices::U32(self.indices))
        })
    }

    fn closed_ribbon(&mut self, ribs: impl Iterator<Item = Rib>) {
        let mut ribs = ribs.peekable();
        let first = ribs.peek().copied();
        self.ribbon(ribs.chain(first));
    }

    /// Points on the unit circle: enough that one of `radius` looks round.
    fn circle(&self, radius: f32) -> impl Iterator<Item = Vec2> + use<> {
        let count = ((radius / self.pixel).sqrt() * 7.0).clamp(6.0, 64.0) as u32;
        (0..count).map(move |index| Vec2::from_angle(TAU * index as f32 / count as f32))
    }

    fn vertex(&mut self, at: Vec2, colour: LinearRgba) -> u32 {
        self.positions
            .push(at.clamp(self.clip.min, self.clip.max).extend(0.0).into());
        self.colours.push(colour.to_f32_array());
        self.positions.len() as u32 - 1
    }

    /// Fills the lanes between two rows of vertices, given the first vertex of each.
    fn join(&mut self, last: Option<u32>, this: u32, lanes: u32) {
        if let Some(last) = last {
            (0..lanes).for_each(|lane| {
                self.quad([last + lane, last + lane + 1, this + lane + 1, this + lane])
            });
        }
    }

    fn quad(&mut self, [a, b, c, d]: [u32; 4]) {
        self.indices.extend([a, b, c, a, c, d]);
    }
}

/// Points round a rectangle with rounded corners, each with its outward direction.
fn rounded_outline(rect: Rect, radius: f32) -> impl Iterator<Item = (Vec2, Vec2)> {
    const STEPS: u8 = 6;
    let Rect { min, max } = rect.inflate(-radius);
    let hubs = [max, Vec2::new(min.x, max.y), min, Vec2::new(max.x, min.y)];
    (0..4_u8).flat_map(move |corner| {
        (0..=STEPS).map(move |step| {
            let outwards = Vec2::from_angle(
                (f32::from(corner) + f32::from(step) / f32::from(STEPS)) * FRAC_PI_2,
            );
            (hubs[usize::from(corner)] + outwards * radius, outwards)
        })
    })
}
