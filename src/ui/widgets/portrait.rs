//! A snake, coiled and large. A person's is stacked from the layers in `assets/art/portrait`.

use bevy::color::ColorToPacked;
use bevy_egui::egui::{Align2, Pos2, Rect, Vec2, pos2, vec2};
use serde::Serialize;

use super::{Brush, Pose};
use crate::{
    autopilot::Character,
    player::progress::{Hat, Outfit, Reward, Skin},
    theme::{Theme, ThemeColour, art},
};

// Places on the canvas that all the layers share.
const CANVAS: Vec2 = vec2(520.0, 640.0);
const NECK: Pos2 = pos2(200.0, 320.0);
const EYES: Pos2 = pos2(254.0, 204.0);
const HEAD: Pos2 = pos2(244.0, 214.0);
const HEAD_HEIGHT: f32 = 230.0;
const TAIL_TIP: Pos2 = pos2(462.0, 409.0);
/// The middle of the ground that the coils lie on.
const FOOT: Pos2 = pos2(240.0, 612.0);
/// Where an expedition's beads sit, from the neck down the coils.
const BEADS: [Pos2; 6] = [
    pos2(200.0, 412.0),
    pos2(125.0, 490.0),
    pos2(275.0, 503.0),
    pos2(72.0, 562.0),
    pos2(205.0, 586.0),
    pos2(345.0, 580.0),
];
const BEAD_SIDE: f32 = 92.0;
const PUPIL_REACH: f32 = 10.0;
/// The head turns by this many degrees towards what it looks at.
const NOD_DEGREES: f32 = 9.0;
/// It also leans that way by this much.
const LEAN: f32 = 6.0;
/// The side of a rival's square picture, on the canvas.
const RIVAL_SIDE: f32 = 570.0;

/// Each has the picture `head-NAME`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(in crate::ui) enum Mood {
    Happy,
    Cheering,
    Dizzy,
}

#[derive(Clone, Copy)]
pub(in crate::ui) struct Portrait {
    pub(in crate::ui) outfit: Outfit,
    /// In a match, which of the theme's snakes it is.
    pub(in crate::ui) seat_colour: Option<usize>,
    /// A rival has a picture of its own, and wears no outfit.
    pub(in crate::ui) character: Option<Character>,
    pub(in crate::ui) mood: Mood,
    pub(in crate::ui) faces_left: bool,
    /// The way in the window in which it looks, with a length of at most 1.
    pub(in crate::ui) gaze: Vec2,
    pub(in crate::ui) is_blinking: bool,
}

/// Where a portrait's parts are in the window.
pub(in crate::ui) struct PortraitPlaces {
    pub(in crate::ui) eyes: Pos2,
    pub(in crate::ui) tail_tip: Pos2,
    pub(in crate::ui) foot: Pos2,
    pub(in crate::ui) beads: [Rect; 6],
}

impl Portrait {
    pub(in crate::ui) fn new(outfit: Outfit, mood: Mood) -> Self {
        Self {
            outfit,
            seat_colour: None,
            character: None,
            mood,
            faces_left: false,
            gaze: Vec2::ZERO,
            is_blinking: false,
        }
    }

    pub(in crate::ui) fn places(&self, area: Rect) -> PortraitPlaces {
        let canvas = canvas_in(area);
        let facing = self.facing(canvas);
        let bead = Vec2::splat((BEAD_SIDE * canvas.width() / CANVAS.x).round());
        PortraitPlaces {
            beads: BEADS.map(|it| Rect::from_center_size(facing.apply(locate(canvas, it)), bead)),
            eyes: facing.apply(locate(canvas, EYES)),
            tail_tip: facing.apply(locate(canvas, TAIL_TIP)),
            foot: facing.apply(locate(canvas, FOOT)),
        }
    }

    /// In a match, a skin changes a snake's colour but not its markings.
    fn colours(&self, theme: &Theme) -> ([ThemeColour; 2], Option<usize>) {
        match (self.seat_colour, self.outfit.skin) {
            (None, skin) => theme.skin(skin),
            (Some(seat), Skin::Plain) => (theme.snake.colours(seat), Some(seat)),
            (Some(seat), skin) => (theme.skin(skin).0, Some(seat)),
        }
    }

    fn facing(&self, canvas: Rect) -> Pose {
        let scale = vec2(if self.faces_left { -1.0 } else { 1.0 }, 1.0);
        Pose::default().stretched(scale, canvas.center())
    }
}

impl Brush<'_> {
    /// Stands `portrait` at the bottom of `area`, as large as fits.
    pub(in crate::ui) fn portrait(&self, area: Rect, portrait: Portrait) {
        let canvas = canvas_in(area);
        let ([head_colour, tail_colour], marking) = portrait.colours(self.theme);
        let dressed = self.theme.with_snake([head_colour, tail_colour], marking);
        if let Some(character) = portrait.character {
            self.posed(portrait.facing(canvas))
                .rival(canvas, character, portrait.mood, &dressed);
            return;
        }
        let marking = marking.unwrap_or(0) + 1;
        let body_layers = ["body".into(), format!("body-marking-{marking}")];
        self.posed(portrait.facing(canvas))
            .layers(canvas, &body_layers, &dressed);
        self.head_on_canvas(canvas, portrait);
    }

    /// The head alone, with its hat, round `middle`.
    pub(in crate::ui) fn portrait_head(&self, middle: Pos2, height: f32, portrait: Portrait) {
        let scale = height / HEAD_HEIGHT;
        let canvas = Rect::from_min_size(middle - HEAD.to_vec2() * scale, CANVAS * scale);
        self.head_on_canvas(canvas, portrait);
    }

    fn head_on_canvas(&self, canvas: Rect, portrait: Portrait) {
        let (colours, marking) = portrait.colours(self.theme);
        let dressed = self.theme.with_snake(colours, marking);
        let marking = marking.unwrap_or(0) + 1;
        let facing = portrait.facing(canvas);
        let nod = Pose::default().turned(portrait.gaze.y * NOD_DEGREES, locate(canvas, NECK));
        let gaze = portrait.gaze * canvas.width() / CANVAS.x;
        let head_pose = nod.then(facing).moved(gaze * LEAN);
        let head = self.posed(head_pose);

        let mood = serde_variant::to_variant_name(&portrait.mood).unwrap_or_default();
        let head_layers = [format!("head-{mood}"), format!("head-marking-{marking}")];
        head.layers(canvas, &head_layers, &dressed);
        if portrait.mood == Mood::Happy && portrait.is_blinking {
            head.layers(canvas, &["lids".into()], &dressed);
        } else if portrait.mood == Mood::Happy {
            let pupils = self.posed(head_pose.moved(gaze * PUPIL_REACH));
            pupils.layers(canvas, &["pupils".into()], &dressed);
        }
        if portrait.outfit.hat != Hat::None
            && let Some(hat) = Reward::Hat(portrait.outfit.hat).picture()
        {
            head.layers(canvas, &[hat], &dressed);
        }
    }

    fn rival(&self, canvas: Rect, character: Character, mood: Mood, dressed: &Theme) {
        let name = match mood {
            Mood::Happy | Mood::Cheering => format!("rivals/{}/portrait", character.id()),
            Mood::Dizzy => format!("rivals/{}/portrait-beaten", character.id()),
        };
        let size = Vec2::splat(canvas.height() * RIVAL_SIDE / CANVAS.y);
        let square = Align2::CENTER_BOTTOM.anchor_size(canvas.center_bottom(), size);
        self.texture(square, &name, 0.0, |size| art::render(&name, size, dressed));
    }

    /// Some of the portrait's layers as one picture, in the colours of the snake in `dressed`.
    fn layers(&self, canvas: Rect, names: &[String], dressed: &Theme) {
        let snake = dressed.snake;
        let colours = [snake.head, snake.tail, snake.marking].map(|it| it.to_u8_array());
        self.texture(canvas, (names, colours), 0.0, |size| {
            let mut picture = art::blank(size)?;
            for name in names {
                art::render_onto(&mut picture, &format!("portrait/{name}"), dressed)?;
            }
            Ok(picture)
        });
    }
}

fn canvas_in(area: Rect) -> Rect {
    let size = CANVAS * (area.size() / CANVAS).min_elem();
    Align2::CENTER_BOTTOM.align_size_within_rect(size, area)
}

fn locate(canvas: Rect, on_canvas: Pos2) -> Pos2 {
    canvas.lerp_inside(on_canvas.to_vec2() / CANVAS)
}
