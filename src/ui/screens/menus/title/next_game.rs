//! What the title's gold button plays. The saves and the scores tell what was played last.

use bevy::ecs::system::SystemParam;

use crate::{
    flow::{ContinueMatch, ContinueRun, Today},
    game::expedition::Breed,
    levels::{JourneyLevel, Level, PathKind, journey_levels},
    player::scores::Latest,
    storage::{SavedMatch, SavedRun, UnfinishedMatch},
    ui::prelude::*,
};

#[derive(SystemParam)]
pub(super) struct PlayHistory<'w> {
    pub(super) saved_runs: Res<'w, SavedRuns>,
    pub(super) saved_match: Res<'w, UnfinishedMatch>,
    pub(super) scores: Res<'w, Scores>,
    pub(super) progress: Res<'w, Progress>,
    pub(super) today: Res<'w, Today>,
}

pub(super) enum NextGame<'a> {
    UnfinishedRun(&'a SavedRun),
    UnfinishedMatch(&'a SavedMatch),
    NewRun(Box<GameChoice>),
    /// People must take their seats, so a party starts in its lobby.
    NewMatch,
}

impl PlayHistory<'_> {
    pub(super) fn next_game(&self) -> NextGame<'_> {
        let ended = self.scores.latest.first();
        let ended_at = ended.map(|run| run.entry.details.date);
        let saved = self.saved_runs.latest_first().next();
        let saved_at = saved.and_then(|saved| Some(saved.replay.details.as_ref()?.date));
        if let Some(saved_match) = &self.saved_match.0
            && Some(saved_match.date) >= ended_at.max(saved_at)
        {
            return NextGame::UnfinishedMatch(saved_match);
        }
        if let Some(saved) = saved
            && saved_at >= ended_at
        {
            return NextGame::UnfinishedRun(saved);
        }
        let game = match ended {
            Some(run) if run.rules.is_party() => return NextGame::NewMatch,
            Some(run) => self.game_after(run),
            None => GameChoice::journey(self.progress.next_stage()),
        };
        match self.saved_runs.of(&game.rules, game.daily) {
            Some(saved) => NextGame::UnfinishedRun(saved),
            None => NextGame::NewRun(Box::new(game)),
        }
    }

    fn game_after(&self, run: &Latest) -> GameChoice {
        let details = &run.entry.details;
        if details.daily.is_some() {
            GameChoice::daily(self.today.date)
        } else if run.rules.is_expedition() && run.entry.end.is_win() {
            let snake = run
                .rules
                .expedition
                .as_ref()
                .map_or(Breed::PLAIN, |it| &it.snake);
            self.progress.highest_open_rank().rules_for(snake).into()
        } else if let Some(rank) = run.rules.card_expedition {
            rank.rules().into()
        } else if let Some(index) = JourneyLevel::named(&run.rules, details.level.as_deref()) {
            GameChoice::journey(self.progress.level_to_win_from(index))
        } else {
            GameChoice {
                level: details.level.clone(),
                world: details.world,
                ..run.rules.clone().into()
            }
        }
    }
}

impl NextGame<'_> {
    pub(super) fn label_and_line(&self, words: &Words) -> (String, String) {
        match self {
            Self::UnfinishedRun(saved) => {
                let game = GameChoice::of_replay(&saved.replay);
                let line = if game.rules.is_expedition() {
                    let points = words.counted("points-won", saved.replay.end.score);
                    format!("{} · {points}", words.get("expedition"))
                } else {
                    journey_name(&game, words).unwrap_or_else(|| words.run(&saved.replay))
                };
                (words.get("continue"), line)
            }
            Self::UnfinishedMatch(saved) => {
                let wins = saved.seats.iter().map(|seat| seat.wins);
                (
                    words.get("continue"),
                    words.match_so_far(&saved.rules, wins),
                )
            }
            Self::NewRun(game) => {
                let line = journey_name(game, words).unwrap_or_else(|| words.game(game));
                (words.get("play"), line)
            }
            Self::NewMatch => (words.get("play"), words.get("party")),
        }
    }

    pub(super) fn start(&self, commands: &mut Commands) {
        match self {
            Self::UnfinishedRun(saved) => commands.trigger(ContinueRun(saved.id())),
            Self::UnfinishedMatch(_) => {
                // Leaving a match leads to its lobby.
                commands.trigger(OpenPage(Page::Party));
                commands.trigger(ContinueMatch);
            }
            Self::NewRun(game) => commands.run_system_cached_with(play, (**game).clone()),
            Self::NewMatch => commands.trigger(OpenPage(Page::Party)),
        }
    }
}

fn journey_name(game: &GameChoice, words: &Words) -> Option<String> {
    let index = game.journey_index()?;
    let [journey, level] = [words.get("journey"), words.numbered_level(index)];
    Some(match journey_levels()[index].path {
        PathKind::Main => format!("{journey} {level}"),
        PathKind::Puzzles | PathKind::OldRoad => format!("{journey} · {level}"),
    })
}

fn play(In(game): In<GameChoice>, mut commands: Commands, folder: Res<DataDir>) {
    let game = as_its_file_is_now(&game, &folder).unwrap_or(game);
    commands.trigger(PlayOrContinue(game));
}

/// The player may have changed a level of their own since they played it. The scores also lack its hint.
fn as_its_file_is_now(game: &GameChoice, folder: &DataDir) -> Option<GameChoice> {
    if game.level.is_none() || game.journey_index().is_some() {
        return None;
    }
    let files = folder.level_files().into_iter();
    files
        .filter_map(|path| GameChoice::of_level(&Level::load(&path).ok()?, 1))
        .filter(|own| own.level == game.level)
        .max_by_key(|own| own.rules == game.rules)
}
