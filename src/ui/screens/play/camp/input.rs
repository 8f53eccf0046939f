//! The camp's widgets: its cards, its buttons, and the beads that can be chosen.

use bevy_egui::egui::{Rect, WidgetType};

use super::{buttons, focus::Aim, map, offer::Spot, scene::Scene};
use crate::{
    flow::PhaseRequest,
    game::expedition::Choice,
    ui::{prelude::*, screens::charms::Face, widgets::Row},
};

/// The widgets of one frame.
pub(super) struct Widgets {
    /// What each widget so far stands for.
    added: Vec<Option<Aim>>,
    /// Where the focus goes once they have all been added.
    aim: Option<Aim>,
    chosen: Option<u8>,
    /// A switch passes every card on its way to the gold button, so it is given none.
    has_switches: bool,
}

/// Adds the only widgets that work while the autopilot chooses. Returns whether the player takes over.
pub(super) fn watch_pilot(
    menu: &mut Menu,
    commands: &mut Commands,
    scene: &Scene,
    can_take_over: bool,
) -> bool {
    let [left, gold, right] = scene.buttons();
    buttons::paint_watched(&menu.brush, scene, [left, right]);
    let mut takes_over = false;
    if can_take_over {
        menu.put_next_rows(vec![gold], true);
        let label = menu.label("gamepad", "take-the-controls");
        takes_over = menu.gold_button(label, String::new(), gold.height());
    }
    add_pause_button(menu, commands, scene);
    if menu.pressed(Action::Back) {
        commands.trigger(PhaseRequest::Pause);
    }
    takes_over
}

fn add_pause_button(menu: &mut Menu, commands: &mut Commands, scene: &Scene) {
    menu.put_next_rows(vec![scene.places.pause], true);
    let label = menu.label("pause", "menu");
    if menu.icon_button(label, false).is_some() {
        commands.trigger(PhaseRequest::Pause);
    }
}

impl Widgets {
    pub(super) fn new(aim: Option<Aim>, has_switches: bool) -> Self {
        Self {
            added: Vec::new(),
            aim,
            chosen: None,
            has_switches,
        }
    }

    /// Adds the widgets, and tells `scene` where the focus is. Returns the option that was chosen.
    pub(super) fn show(
        mut self,
        menu: &mut Menu,
        commands: &mut Commands,
        scene: &mut Scene,
    ) -> Option<u8> {
        if self.aim.is_some() {
            // The widget that had the focus may stand for something else now.
            menu.focus_on(usize::MAX);
            // One press of a switch gives a bead up, so a switch starts on keeping them all.
            if self.has_switches
                && let Some(back) = scene.offering.number_of(Choice::Back)
            {
                self.aim = Some(Aim::Option(back));
            }
        }
        self.add_cards(menu, scene);
        let moment = scene.moment.clone();
        let pivot = scene.places.buttons(true)[1].center();
        menu.popping_in(&moment, scene.entrance_of_buttons(), pivot, |menu| {
            self.add_buttons(menu, scene);
        });
        self.add_beads(menu, scene);
        add_pause_button(menu, commands, scene);
        if menu.pressed(Action::Back) {
            match scene.offering.number_of(Choice::Back) {
                Some(back) => self.chosen = Some(back),
                None => commands.trigger(PhaseRequest::Pause),
            }
        }
        let on_map = self.point_on_map(menu, scene).map(Aim::Option);
        if let Some(aim) = self.aim.or(on_map) {
            let pause_button = self.added.len();
            let widget = self.added.iter().position(|&it| it == Some(aim));
            menu.focus_on(widget.unwrap_or(pause_button));
        }
        self.chosen
    }

    fn add(&mut self, scene: &mut Scene, row: &Row, number: u8) {
        self.added.push(Some(Aim::Option(number)));
        if row.is_focused {
            scene.point_at(number);
        }
    }

    /// The rules would take the first option in place of one that is too dear.
    fn choose_if(&mut self, menu: &mut Menu, scene: &Scene, is_chosen: bool, number: u8) {
        let option = scene.offering.option(number);
        if menu.choose_if(is_chosen && option.is_some_and(|it| scene.offering.can_afford(it))) {
            self.chosen = Some(number);
        }
    }

    fn add_cards(&mut self, menu: &mut Menu, scene: &mut Scene) {
        let offering = scene.offering;
        let places = scene.places.cards(offering.count_of_cards());
        let numbers = offering.numbers_of_cards();
        for (index, &number) in numbers.iter().enumerate() {
            let row = menu.widget_without_ring(places[index], Sense::CLICK, index == 0);
            describe(&row, &scene.faces[index], menu.brush.words);
            row.explain(&offering.consequences(number, menu.brush.words));
            scene.lifts.push(row.lift);
            self.add(scene, &row, number);
            self.choose_if(menu, scene, row.is_chosen(), number);
        }
        if offering.is_shop() && offering.first_on_a_bead().is_some() {
            self.add_upgrade_card(menu, scene, places[numbers.len()]);
        }
    }

    /// The shop's card for a higher level leads on to the beads.
    fn add_upgrade_card(&mut self, menu: &mut Menu, scene: &mut Scene, place: Rect) {
        let index = scene.faces.len();
        let row = menu.widget_without_ring(place, Sense::CLICK, index == 0);
        describe(
            &row,
            &scene.offering.upgrade_card(&menu.brush),
            menu.brush.words,
        );
        self.added.push(None);
        scene.lifts.push(row.lift);
        if row.is_focused {
            scene.ringed_card = Some(index);
            if scene.marked_card() != Some(index) {
                scene.marked = None;
            }
        }
        if menu.choose_if(row.is_chosen()) {
            self.aim = scene.offering.first_on_a_bead().map(Aim::Option);
        }
    }

    /// Widgets go from left to right, which is from the tail to the head.
    fn add_beads(&mut self, menu: &mut Menu, scene: &mut Scene) {
        let offering = scene.offering;
        let mut starts_line = true;
        for (number, option, spot) in Vec::from_iter(offering.options()).into_iter().rev() {
            let Spot::Bead(place) = spot else {
                continue;
            };
            let row = menu.widget_without_ring(scene.places.bead(place), Sense::CLICK, starts_line);
            starts_line = false;
            describe(&row, &offering.face(&menu.brush, option), menu.brush.words);
            row.explain(&offering.consequences(number, menu.brush.words));
            self.add(scene, &row, number);
            // A charm that is given up is gone for good, so that takes the gold button too.
            if !offering.is_swap() || self.has_switches {
                self.choose_if(menu, scene, row.is_chosen(), number);
            } else if menu.choose_if(row.is_chosen()) {
                scene.point_at(number);
                self.aim = Some(Aim::GoldButton);
            }
        }
    }

    fn add_buttons(&mut self, menu: &mut Menu, scene: &mut Scene) {
        let [left, gold, right] = scene.buttons();
        let first = self.added.len();
        self.add_side_button(menu, scene, Spot::LeftButton, left, true);
        if !self.has_switches {
            menu.put_next_rows(vec![gold], self.added.len() == first);
            self.add_gold_button(menu, scene, gold.height());
        }
        let starts_line = self.added.len() == first;
        self.add_side_button(menu, scene, Spot::RightButton, right, starts_line);
    }

    /// It names the marked card or bead, and takes it.
    fn add_gold_button(&mut self, menu: &mut Menu, scene: &Scene, height: f32) {
        self.added.push(Some(Aim::GoldButton));
        let words = menu.brush.words;
        let offering = scene.offering;
        let verb = words.get(offering.verb());
        match scene.marked.and_then(|it| Some((it, offering.option(it)?))) {
            Some((number, option)) if offering.can_afford(option) => {
                let is_chosen = menu.gold_button(verb, scene.marked_name(words), height);
                self.choose_if(menu, scene, is_chosen, number);
            }
            Some(_) => {
                menu.button(Button::new(menu.label("coin", "camp-too-dear")).disabled_if(true));
            }
            None => {
                menu.button(Button::new(menu.label("coin", "camp-choose-one")).disabled_if(true));
            }
        }
    }

    fn add_side_button(
        &mut self,
        menu: &mut Menu,
        scene: &mut Scene,
        side: Spot,
        place: Rect,
        starts_line: bool,
    ) {
        let Some((number, option, _)) = scene.offering.options().find(|it| it.2 == side) else {
            return;
        };
        let row = menu.widget(place, Sense::CLICK, starts_line);
        buttons::paint_side_button(&menu.brush, &row, option, scene.offering.can_afford(option));
        self.add(scene, &row, number);
        self.choose_if(menu, scene, row.is_chosen(), number);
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
        let route = &scene.offering.expedition.route;
        let area = scene.places.map?;
        let (number, ..) = scene.offering.options().find(|(_, option, _)| {
            matches!(option.choice, Choice::Go(place) if map::next_stop(area, route, place).contains(at))
        })?;
        let is_clicked = pointer.primary_pressed() && !menu.ignores_pointer();
        self.choose_if(menu, scene, is_clicked, number);
        Some(number)
    }
}

fn describe(row: &Row, face: &Face, words: &Words) {
    let spoken = face.spoken(words);
    row.describe(WidgetType::Button, &face.name, &spoken, !face.is_locked);
}
