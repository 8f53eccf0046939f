//! The camp's widgets: its cards, its buttons, and the beads that can be chosen.

use bevy_egui::egui::{Rect, WidgetType};

use super::{map, offer::Spot, scene::Scene};
use crate::{
    flow::PhaseRequest,
    game::expedition::{CampOption, Choice},
    ui::{
        prelude::*,
        widgets::{Brush, ButtonColours, Row},
    },
};

/// The widgets so far, each with the number of its option if it has one.
struct Widgets {
    options: Vec<Option<u8>>,
    chosen: Option<u8>,
}

/// Adds the widgets, and tells `scene` where the focus is. Returns the option that was chosen.
pub(super) fn take(
    menu: &mut Menu,
    commands: &mut Commands,
    scene: &mut Scene,
    pilots_choice: Option<u8>,
) -> Option<u8> {
    let mut widgets = Widgets {
        options: Vec::new(),
        chosen: None,
    };
    let wants_beads = widgets.add_cards(menu, scene);
    // The first widget has the focus, and in a swap it is a bead that must be chosen.
    if scene.table.is_swap() {
        widgets.add_beads(menu, scene);
    }
    let moment = scene.moment.clone();
    let pivot = scene.places.buttons(true)[1].center();
    menu.popping_in(&moment, scene.entrance_of_buttons(), pivot, |menu| {
        widgets.add_buttons(menu, scene);
    });
    if !scene.table.is_swap() {
        widgets.add_beads(menu, scene);
    }
    menu.put_next_rows(vec![scene.places.pause], true);
    let pause = menu.label("pause", "menu");
    if menu.icon_button(pause, false).is_some() || menu.pressed(Action::Back) {
        commands.trigger(PhaseRequest::Pause);
    }

    let first_bead = wants_beads.then(|| scene.table.first_on_a_bead()).flatten();
    let wanted = pilots_choice
        .or(first_bead)
        .or_else(|| widgets.point_on_map(menu, scene));
    if wanted.is_some()
        && let Some(widget) = widgets.options.iter().position(|&it| it == wanted)
    {
        menu.focus_on(widget);
    }
    widgets.chosen
}

impl Widgets {
    fn add(&mut self, menu: &mut Menu, scene: &mut Scene, row: &Row, number: u8) {
        self.options.push(Some(number));
        if row.is_focused {
            scene.point_at(number);
        }
        self.choose_if(menu, scene, row.is_chosen(), number);
    }

    /// The rules would take the first option in place of one that is too dear.
    fn choose_if(&mut self, menu: &mut Menu, scene: &Scene, is_chosen: bool, number: u8) {
        let option = scene.table.option(number);
        if menu.choose_if(is_chosen && option.is_some_and(|it| scene.table.can_afford(it))) {
            self.chosen = Some(number);
        }
    }

    /// Returns whether the shop's card for a higher level was chosen, which leads on to the beads.
    fn add_cards(&mut self, menu: &mut Menu, scene: &mut Scene) -> bool {
        let table = scene.table;
        let places = scene.places.cards(table.count_of_cards());
        let numbers = table.numbers_of_cards();
        for (index, &number) in numbers.iter().enumerate() {
            let row = menu.widget_without_ring(places[index], Sense::CLICK, index == 0);
            describe(&menu.brush, &row, scene, number);
            scene.lifts.push(row.lift);
            self.add(menu, scene, &row, number);
        }
        if !table.is_shop() || table.first_on_a_bead().is_none() {
            return false;
        }
        let index = numbers.len();
        let row = menu.widget_without_ring(places[index], Sense::CLICK, index == 0);
        let words = menu.brush.words;
        let about = words.get("about-camp-upgrade");
        row.describe(WidgetType::Button, &words.get("camp-upgrade"), &about, true);
        self.options.push(None);
        scene.lifts.push(row.lift);
        if row.is_focused {
            scene.ringed_card = Some(index);
            if scene.marked.is_some_and(|it| numbers.contains(&it)) {
                scene.marked = None;
            }
        }
        menu.choose_if(row.is_chosen())
    }

    /// Widgets go from left to right, which is from the tail to the head.
    fn add_beads(&mut self, menu: &mut Menu, scene: &mut Scene) {
        let mut starts_line = true;
        for (number, _, spot) in Vec::from_iter(scene.table.options()).into_iter().rev() {
            if let Spot::Bead(place) = spot {
                let rect = scene.places.bead(place);
                let row = menu.widget_without_ring(rect, Sense::CLICK, starts_line);
                starts_line = false;
                describe(&menu.brush, &row, scene, number);
                self.add(menu, scene, &row, number);
            }
        }
    }

    fn add_buttons(&mut self, menu: &mut Menu, scene: &mut Scene) {
        let [left, gold, right] = scene.buttons();
        let has_left = self.add_side_button(menu, scene, Spot::LeftButton, left, true);
        menu.put_next_rows(vec![gold], !has_left);
        self.options.push(None);
        let words = menu.brush.words;
        let verb = words.get(scene.table.verb());
        let marked = scene
            .marked
            .and_then(|it| Some((it, scene.table.option(it)?)));
        match marked {
            Some((number, option)) if scene.table.can_afford(option) => {
                let is_chosen = menu.gold_button(verb, String::new(), gold.height());
                self.choose_if(menu, scene, is_chosen, number);
            }
            _ => {
                let reason = marked.map_or(verb, |_| words.get("camp-too-dear"));
                menu.button(Button::new(Label::new("coin", reason)).disabled_if(true));
            }
        }
        self.add_side_button(menu, scene, Spot::RightButton, right, false);
    }

    /// Returns whether the offer has a button for that `side`.
    fn add_side_button(
        &mut self,
        menu: &mut Menu,
        scene: &mut Scene,
        side: Spot,
        place: Rect,
        starts_line: bool,
    ) -> bool {
        let Some((number, option, _)) = scene.table.options().find(|it| it.2 == side) else {
            return false;
        };
        let row = menu.widget(place, Sense::CLICK, starts_line);
        let brush = menu.brush.silent();
        let words = brush.words;
        let can_afford = scene.table.can_afford(option);
        let value = match option.choice {
            Choice::Skip { coins } => words.counted("camp-pays", coins),
            _ if option.price > 0 => words.counted("camp-price", option.price),
            _ => String::new(),
        };
        let (_, id) = icon_and_message(option.choice);
        row.describe(WidgetType::Button, &words.get(id), &value, can_afford);
        let mut colours = brush.button_colours(row.is_focused && can_afford);
        let face = if can_afford {
            brush.button_slab(&row, colours.fill)
        } else {
            brush.plate(place, brush.look.button);
            colours.ink = brush.look.muted;
            place
        };
        write_on_button(&brush, face, option, colours);
        self.add(menu, scene, &row, number);
        true
    }

    /// The stops on the map answer the mouse as their cards do. Returns the option under it.
    fn point_on_map(&mut self, menu: &mut Menu, scene: &Scene) -> Option<u8> {
        let pointer = menu.ui.input(|input| input.pointer.clone());
        if !scene.moment.is_over()
            || (pointer.delta() == egui::Vec2::ZERO && !pointer.any_pressed())
        {
            return None;
        }
        let at = pointer.hover_pos()?;
        let route = &scene.table.expedition.route;
        let area = scene.places.map?;
        let (number, ..) = scene.table.options().find(|(_, option, _)| {
            matches!(option.choice, Choice::Go(place) if map::next_stop(area, route, place).contains(at))
        })?;
        let is_clicked = pointer.primary_pressed() && !menu.ignores_pointer();
        self.choose_if(menu, scene, is_clicked, number);
        Some(number)
    }
}

fn describe(brush: &Brush, row: &Row, scene: &Scene, number: u8) {
    let table = scene.table;
    let Some(option) = table.option(number) else {
        return;
    };
    let face = table.face(brush, option);
    row.describe(
        WidgetType::Button,
        &face.name,
        &face.spoken(brush.words),
        !face.is_locked,
    );
    let change = table.change(option.choice);
    let mut more = Vec::from_iter(change.gains.map(|it| brush.words.variant("family", it)));
    more.extend(
        change
            .completes(table.expedition)
            .map(|it| brush.words.about_bonus(it)),
    );
    row.explain(&more.join(": "));
}

/// In a replay the buttons are only to be seen.
pub(super) fn paint_watched_buttons(brush: &Brush, scene: &Scene) {
    if !scene.moment.has_begun(scene.entrance_of_buttons()) {
        return;
    }
    let [left, gold, right] = scene.buttons();
    let inwards = vec2(gold.width() / 2.0, 0.0);
    for (number, option, spot) in scene.table.options() {
        let place = match spot {
            Spot::LeftButton => left.translate(inwards),
            Spot::RightButton => right.translate(-inwards),
            Spot::Card | Spot::Bead(_) => continue,
        };
        let is_chosen = scene.focused == Some(number);
        if is_chosen {
            brush.focus_ring(place);
        }
        let colours = brush.button_colours(is_chosen);
        write_on_button(brush, brush.slab(place, colours.fill), option, colours);
    }
}

fn icon_and_message(choice: Choice) -> (&'static str, &'static str) {
    match choice {
        Choice::Reroll => ("dice", "camp-reroll"),
        Choice::Heal { .. } => ("heart", "camp-mend"),
        Choice::Skip { .. } => ("redo", "camp-pass"),
        Choice::Back => ("back", "camp-keep-all"),
        _ => ("map", "camp-leave"),
    }
}

fn write_on_button(brush: &Brush, face: Rect, option: CampOption, colours: ButtonColours) {
    let (icon, id) = icon_and_message(option.choice);
    let mut room = face.shrink2(vec2(10.0, 0.0));
    let size = (face.height() * 0.44).clamp(14.0, 19.0).round();
    let coins = match option.choice {
        Choice::Skip { coins } => Some(format!("+{coins}")),
        _ => (option.price > 0).then(|| option.price.to_string()),
    };
    if let Some(coins) = coins {
        room.max.x = brush.coins(room.right_center(), coins, size - 1.0, colours.ink) - 4.0;
    }
    let label = brush.text(brush.words.get(id)).size(size).bold();
    let side = size + 8.0;
    if label.width() + side < room.width() {
        room.min.x = brush.icon(room.left_center(), side, icon).right() + 5.0;
    }
    label
        .colour(colours.ink)
        .fit(room.width())
        .at(room.left_center(), Align2::LEFT_CENTER);
}
