//! The colours and shapes of the board and the menus. `docs/making/themes.md` describes the file.

pub(crate) mod art;
mod collection;
mod colour;
mod sections;

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::Deserialize;

use self::sections::{BoardTheme, FoodTheme, PictureTheme, SnakeTheme, WorldTheme};
pub(crate) use self::{
    collection::{Themes, plugin},
    colour::ThemeColour,
    sections::{MenuTheme, SnakeStyle, WallStyle},
};
use crate::{
    levels::JourneyWorld,
    player::progress::{Outfit, Reward, Skin},
};

/// As a resource, this is the chosen theme as it is in the current world.
#[derive(Resource, Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Theme {
    pub(crate) menus: MenuTheme,
    pub(crate) board: BoardTheme,
    pub(crate) snake: SnakeTheme,
    pub(crate) food: FoodTheme,
    #[serde(default)]
    pub(crate) pictures: PictureTheme,
    #[serde(default)]
    worlds: BTreeMap<JourneyWorld, WorldTheme>,
    /// The world whose scenery and fruit are shown. A theme with no worlds is flat and plain.
    #[serde(skip)]
    pub(crate) world: Option<JourneyWorld>,
    /// What player one wears, and what everyone eats.
    #[serde(skip)]
    pub(crate) outfit: Outfit,
}

impl Theme {
    pub(crate) fn in_world(&self, world: JourneyWorld) -> Self {
        let mut theme = self.clone();
        if let Some(colours) = self.worlds.get(&world) {
            theme.menus.ground = colours.ground;
            theme.food.colour = colours.food;
            theme.board.tiles = colours.tiles;
            theme.board.wall = colours.wall;
            theme.board.wall_side = Some(colours.wall_side);
            theme.world = Some(world);
        }
        theme
    }

    /// A plain theme has no scenery, and its menus are flat.
    pub(crate) fn is_plain(&self) -> bool {
        self.world.is_none()
    }

    /// The theme in which to render a picture of a snake. With no `marking` it has gold diamonds.
    pub(crate) fn with_snake(
        &self,
        [head, tail]: [ThemeColour; 2],
        marking: Option<usize>,
    ) -> Self {
        let ink = self.snake.marking;
        let mut theme = self.clone();
        theme.snake.head = head;
        theme.snake.tail = tail;
        theme.snake.marking = match marking {
            Some(_) => head.mix(ThemeColour(ink.with_alpha(1.0)), ink.alpha),
            None => self.gold().mix(self.pale(), 0.35),
        };
        theme
    }

    /// The theme in which a picture's `snake` parts have the colours of the snake with this `index`.
    pub(crate) fn for_snake(&self, index: usize) -> Self {
        let mut theme = self.clone();
        [theme.snake.head, theme.snake.tail] = self.snake.colours(index);
        theme
    }

    /// A skin's colours at head and tail, and its marking. A theme of two colours keeps its own.
    pub(crate) fn skin(&self, skin: Skin) -> ([ThemeColour; 2], Option<usize>) {
        let Some((colours, marking)) = skin.look() else {
            return (self.snake.colours(0), None);
        };
        if self.pictures.monochrome {
            (self.snake.colours(0), marking)
        } else {
            (colours.map(ThemeColour::from_rgb), marking)
        }
    }

    /// The picture of the fruit that the player has chosen, or else of the world's own.
    pub(crate) fn food_picture(&self) -> String {
        Reward::Fruit(self.outfit.fruit)
            .picture()
            .unwrap_or_else(|| self.local_food_picture())
    }

    pub(crate) fn local_food_picture(&self) -> String {
        match self.world {
            Some(world) => format!("worlds/{}/fruit", world.name()),
            None => format!("items/{}", <&str>::from(self.food.shape)),
        }
    }

    /// The picture of a wall that stands alone.
    pub(crate) fn block_picture(&self) -> String {
        match self.world {
            Some(world) => format!("worlds/{}/block", world.name()),
            None => "items/block".into(),
        }
    }

    /// The colour of words on the white of a picture.
    pub(crate) fn on_picture(&self) -> ThemeColour {
        let MenuTheme { text, panel, .. } = self.menus;
        let is_text_darker = text.luminance() < panel.luminance();
        if is_text_darker || self.pictures.monochrome {
            text
        } else {
            panel
        }
    }

    /// The colour of stars, sparks and timers.
    pub(crate) fn gold(&self) -> ThemeColour {
        self.pictures.gold.unwrap_or(self.menus.record)
    }

    /// The colour of whatever is about to do harm.
    pub(crate) fn threat(&self) -> ThemeColour {
        self.pictures.threat.unwrap_or(self.menus.danger)
    }

    /// The colour of the floor inside a loop.
    pub(crate) fn coil(&self) -> ThemeColour {
        self.pictures.coil.unwrap_or(self.board.portal)
    }

    /// The pink of what can be bitten now.
    pub(crate) fn tender(&self) -> ThemeColour {
        if self.pictures.monochrome {
            self.menus.text
        } else {
            ThemeColour::from_rgb(0xff85c0)
        }
    }

    /// What goes round a mark of `colour`, to set it off from whatever it lies on.
    pub(crate) fn edge_of(&self, colour: ThemeColour) -> ThemeColour {
        if self.pictures.monochrome {
            self.pale()
        } else {
            colour.outline()
        }
    }

    /// White, or the nearest that a theme of one ink has.
    pub(crate) fn pale(&self) -> ThemeColour {
        if self.pictures.monochrome {
            self.menus.panel
        } else {
            ThemeColour(LinearRgba::WHITE)
        }
    }

    /// The yellow of light. Unlike [`Self::gold`], it need not be dark enough to read.
    pub(crate) fn shine(&self) -> ThemeColour {
        if self.pictures.monochrome {
            self.menus.text
        } else {
            ThemeColour::from_rgb(0xffd43b)
        }
    }

    pub(crate) fn has_dark_floor(&self) -> bool {
        self.board.tiles[0].luminance() < 0.1
    }

    /// Whichever of the text's and the panels' colours stands out more from the floor.
    pub(crate) fn on_floor(&self) -> ThemeColour {
        let MenuTheme { text, panel, .. } = self.menus;
        let floor = self.board.tiles[0];
        if floor.contrast(text) > floor.contrast(panel) {
            text
        } else {
            panel
        }
    }

    /// The dark colour of a picture's lines.
    pub(crate) fn picture_ink(&self) -> ThemeColour {
        self.pictures.ink.unwrap_or(self.board.tiles[0])
    }
}
