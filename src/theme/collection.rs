//! The built-in themes and the player's own, and keeping the chosen one in the [`Theme`] resource.

use bevy::prelude::*;
use toml::{Table, Value};

use super::Theme;
use crate::{
    assets,
    levels::JourneyWorld,
    player::{
        progress::Progress,
        settings::{Settings, is_same_word},
    },
    text::cause::Cause,
};

const BUILT_IN: [&str; 6] = ["worlds", "dark", "light", "high-contrast", "lcd", "console"];

pub(crate) fn plugin(app: &mut App) {
    let themes = app.world().resource::<Themes>();
    let settings = app.world().resource::<Settings>();
    let theme = themes.chosen(settings).in_world(default());
    app.insert_resource(theme).init_resource::<JourneyWorld>();
    // A run can start at any point of a frame before `Update`, which draws it.
    app.add_systems(
        RunFixedMainLoop,
        update_theme
            .run_if(
                resource_changed::<Settings>
                    .or_eager(resource_changed::<JourneyWorld>)
                    .or_eager(resource_changed::<Themes>)
                    .or_eager(resource_changed::<Progress>),
            )
            .in_set(RunFixedMainLoopSystems::AfterFixedMainLoop),
    );
}

/// Every theme with its name, the default first. A name is never used as a path.
#[derive(Resource)]
pub(crate) struct Themes(Vec<(String, Theme)>);

impl Default for Themes {
    fn default() -> Self {
        Self::read_built_in().expect("the tests load every theme")
    }
}

impl Themes {
    fn read_built_in() -> Result<Self> {
        let read = |name: &&str| Ok((name.to_string(), toml::from_str(source(name)?)?));
        Ok(Self(BUILT_IN.iter().map(read).collect::<Result<_>>()?))
    }

    #[cfg(feature = "dev_tools")]
    pub(crate) fn reload(&mut self) -> Result {
        self.0.splice(..BUILT_IN.len(), Self::read_built_in()?.0);
        Ok(())
    }

    /// Adds a player's theme, whose values are laid over those of the built-in one that is its `base`.
    pub(crate) fn add(&mut self, name: String, text: &str) -> Result<(), Cause> {
        if self.position(&name).is_some() {
            return Err(Cause::new("cause-theme-taken"));
        }
        let mut own: Table = text.parse().map_err(|error| syntax_error(text, &error))?;
        let base = own.remove("base").unwrap_or("dark".into());
        let mut values = base
            .as_str()
            .and_then(built_in)
            .ok_or_else(|| Cause::new("cause-theme-base").with("names", BUILT_IN.join(", ")))?;
        overlay(&mut values, own);
        let theme = values.try_into().map_err(|error: toml::de::Error| {
            // The report ends with the key, which a notice would cut off.
            let report = error.to_string();
            Cause::technical(Vec::from_iter(report.lines().rev()).join(": "))
        })?;
        self.0.push((name, theme));
        Ok(())
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|(name, _)| name.as_str())
    }

    pub(crate) fn is_built_in(name: &str) -> bool {
        BUILT_IN.contains(&name)
    }

    pub(crate) fn position(&self, name: &str) -> Option<usize> {
        self.names().position(|own| is_same_word(own, name))
    }

    /// The default stands in for a theme whose file has gone.
    pub(crate) fn chosen(&self, settings: &Settings) -> &Theme {
        let (_, theme) = &self.0[self.position(&settings.theme).unwrap_or(0)];
        theme
    }
}

fn syntax_error(text: &str, error: &toml::de::Error) -> Cause {
    let before = error.span().and_then(|span| text.get(..span.start));
    let lines: Vec<_> = before.unwrap_or_default().split('\n').collect();
    let column = lines.last().map_or(0, |line| line.chars().count()) + 1;
    Cause::new("cause-at")
        .with("line", lines.len())
        .with("column", column)
        .because(Cause::technical(error.message()))
}

fn built_in(name: &str) -> Option<Table> {
    let name = BUILT_IN.iter().find(|own| is_same_word(own, name))?;
    source(name).ok()?.parse().ok()
}

fn source(name: &str) -> Result<&'static str> {
    assets::text(&format!("themes/{name}.toml"))
}

/// Puts the values of `own` into `base`, table by table.
fn overlay(base: &mut Table, own: Table) {
    for (key, value) in own {
        match (base.get_mut(&key), value) {
            (Some(Value::Table(base)), Value::Table(own)) => overlay(base, own),
            (_, value) => {
                base.insert(key, value);
            }
        }
    }
}

fn update_theme(
    mut theme: ResMut<Theme>,
    world: Res<JourneyWorld>,
    themes: Res<Themes>,
    settings: Res<Settings>,
    progress: Res<Progress>,
) {
    let outfit = settings.outfit.unlocked(&progress);
    theme.set_if_neq(Theme {
        outfit,
        ..themes.chosen(&settings).in_world(*world)
    });
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;
    use crate::{game::Seat, player::progress::Skin, theme::ThemeColour};

    fn every_look() -> Vec<(String, Theme)> {
        let in_each_world = |(name, theme): (String, Theme)| {
            let look = move |&world| (format!("{name} in {world:?}"), theme.in_world(world));
            JourneyWorld::VARIANTS.iter().map(look)
        };
        Themes::default()
            .0
            .into_iter()
            .flat_map(in_each_world)
            .collect()
    }

    #[test]
    fn text_is_legible_on_everything_it_is_drawn_on() {
        for (name, theme) in every_look() {
            let menus = theme.menus;
            let mut pairs = vec![(menus.on_accent, menus.accent)];
            pairs.extend(theme.board.tiles.map(|tile| (theme.on_floor(), tile)));
            // Over scenery, text has a rim or a slab of its own.
            let ground = theme.world.is_none().then_some(menus.ground);
            for paper in [menus.panel, menus.button].into_iter().chain(ground) {
                let inks = [
                    menus.text,
                    menus.muted,
                    menus.record,
                    menus.danger,
                    menus.chart(),
                ];
                pairs.extend(inks.map(|ink| (ink, paper)));
            }
            for (index, (ink, paper)) in pairs.into_iter().enumerate() {
                let ratio = ink.contrast(paper);
                assert!(
                    ratio >= 4.5,
                    "{name}: pair {index} has a contrast of {ratio}"
                );
            }
        }
    }

    #[test]
    fn the_snakes_the_food_and_the_walls_stand_out_from_the_floor() {
        for (name, theme) in every_look() {
            let Theme {
                board,
                snake,
                food,
                pictures,
                ..
            } = theme;
            for tile in board.tiles {
                let stands_out = |colour: ThemeColour| colour.contrast(tile) >= 3.0;
                let worn = Skin::VARIANTS.iter().flat_map(|&skin| theme.skin(skin).0);
                for skin in (0..Seat::MOST)
                    .flat_map(|index| snake.colours(index))
                    .chain(worn)
                {
                    assert!(
                        stands_out(skin) || stands_out(skin.outline()),
                        "{name}: {skin:?}"
                    );
                }
                assert!(stands_out(food.colour), "{name}: the food");
                for item in [food.poison, board.portal] {
                    let has_edge = [pictures.ink, pictures.paper]
                        .into_iter()
                        .flatten()
                        .any(stands_out);
                    assert!(stands_out(item) || has_edge, "{name}: {item:?}");
                }
                assert!(
                    board.wall_side.is_none() || stands_out(board.wall),
                    "{name}: the walls"
                );
            }
        }
    }
}
