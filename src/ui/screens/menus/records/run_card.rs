//! The card beside a list of runs, which shows more of the one that had the focus last.

use bevy::ecs::system::SystemParam;

use super::{
    figure::{figure, paint_large},
    runs::ListedRun,
    score_chart::ScoreChart,
};
use crate::{flow::WatchFile, ui::prelude::*};

/// The list takes this share of the width.
const LIST_SHARE: f32 = 0.6;
const GAP: f32 = 14.0;
const FIGURE_HEIGHT: f32 = 76.0;

#[derive(SystemParam)]
pub(super) struct RunCard<'w, 's> {
    commands: Commands<'w, 's>,
    folder: Res<'w, DataDir>,
    chart: ResMut<'w, ScoreChart>,
    /// The id of the run that is shown.
    shown: Local<'s, Option<u64>>,
}

impl RunCard<'_, '_> {
    /// Shows the card beside the list that `fill` makes, and opens the replay of a run that is chosen.
    pub(super) fn beside<'a>(
        &mut self,
        menu: &mut Menu,
        scores: &Scores,
        fill: impl FnOnce(&mut Menu) -> Vec<ListedRun<'a>>,
    ) {
        let (left, right) = menu.ui.max_rect().split_left_right_at_fraction(LIST_SHARE);
        let mut runs = Vec::new();
        menu.within(left, |menu| menu.list(0.0, |menu| runs = fill(menu)));
        if let Some(run) = runs.iter().find(|run| run.is_chosen) {
            let file = self.folder.replay_path(run.entry);
            self.commands.trigger(WatchFile(file));
        }
        let focused = runs.iter().find(|run| run.is_focused);
        let as_before = runs
            .iter()
            .find(|run| Some(run.entry.details.id) == *self.shown);
        let Some(run) = focused.or(as_before).or(runs.first()) else {
            return;
        };
        *self.shown = Some(run.entry.details.id);
        let card = right.with_min_x(right.left() + GAP).shrink2(vec2(0.0, 5.0));
        menu.brush.tray(card, false);
        menu.within(card.shrink(12.0), |menu| self.fill(menu, scores, run));
    }

    fn fill(&mut self, menu: &mut Menu, scores: &Scores, run: &ListedRun) {
        let words = menu.brush.words;
        let look = menu.brush.look;
        let end = run.entry.own_end();
        let details = &run.entry.details;
        let area = menu.strip(FIGURE_HEIGHT * menu.squeeze);
        paint_large(
            &menu.brush.silent(),
            area,
            figure(words, run.rules, end),
            look.text,
        );
        let length = words.length_and_time(end.length, details.time_ms);
        menu.centred(length, 16.0, look.text);

        self.chart.follow(run, scores, &self.folder);
        if self.chart.has_run() {
            return self.chart.show(menu);
        }
        let area = menu.strip(menu.room());
        let size = vec2(area.width(), area.height().min(area.width() / 1.5));
        let picture = egui::Rect::from_center_size(area.center(), size);
        menu.brush
            .silent()
            .game_picture(picture, run.rules, details.daily, details.world);
    }
}
