//! Bakes one scene at a time on another thread, and keeps the last few pictures.

use std::{
    iter,
    sync::mpsc::RecvTimeoutError,
    time::{Duration, Instant},
};

use bevy::{prelude::*, sprite::Anchor, winit::EventLoopProxyWrapper};

use super::scene::Scene;
use crate::{background::Background, graphics::place::PlantBed, theme::art};

/// At a change of screen the old one stays up to this long, so that the new one comes whole.
const PATIENCE: Duration = Duration::from_millis(120);
/// The wait is longer when no picture can stand in.
const PATIENCE_FOR_A_NEW_PLACE: Duration = Duration::from_millis(400);
/// Going back and forth between a game and its menus bakes nothing.
const MOST_KEPT: usize = 3;

pub(super) struct Baked {
    pub(super) scene: Scene,
    pub(super) image: Handle<Image>,
    pub(super) plants: Vec<Plants>,
    /// One of its pieces has been reloaded since.
    is_stale: bool,
}

/// All the plants of one kind, measured in cells.
pub(super) struct Plants {
    pub(super) sprite: Sprite,
    pub(super) root: Anchor,
    pub(super) places: Vec<Vec2>,
}

struct Job {
    scene: Scene,
    work: Background<Result<(Image, Vec<PlantBed>)>>,
}

#[derive(Resource, Default)]
pub(super) struct Baker {
    wanted: Option<Scene>,
    /// The one that is shown comes first.
    kept: Vec<Baked>,
    job: Option<Job>,
    /// Whether the wanted scene has yet to be baked.
    is_behind: bool,
    /// How long the next frame may wait for it.
    patience: Duration,
}

impl Baker {
    pub(super) fn wanted(&self) -> Option<&Scene> {
        self.wanted.as_ref()
    }

    /// The wanted scene's picture, or one of the same board and world that can stand in for it.
    pub(super) fn shown(&self) -> Option<&Baked> {
        let wanted = self.wanted.as_ref()?;
        let baked = self.kept.first()?;
        baked.scene.is_like(wanted).then_some(baked)
    }

    pub(super) fn order(&mut self, scene: Option<Scene>) {
        if let Some(next) = &scene {
            let is_cut = self.wanted.as_ref().is_none_or(|it| it.cuts_to(next));
            if is_cut {
                // The wait must not go on a picture that nobody wants any more.
                self.job.take_if(|job| !job.scene.is_like(next));
                self.patience = PATIENCE;
            }
        }
        self.wanted = scene;
        self.look_in_kept();
        if !self.patience.is_zero() && self.shown().is_none() {
            self.patience = PATIENCE_FOR_A_NEW_PLACE;
        }
    }

    /// Has everything baked again.
    pub(super) fn forget(&mut self) {
        self.job = None;
        for baked in &mut self.kept {
            baked.is_stale = true;
        }
        self.look_in_kept();
    }

    /// Starts and finishes jobs, and returns whether a picture has come.
    pub(super) fn work(
        &mut self,
        images: &mut Assets<Image>,
        event_loop: Option<&EventLoopProxyWrapper>,
    ) -> bool {
        let deadline = Instant::now() + std::mem::take(&mut self.patience);
        let mut has_news = false;
        while self.is_behind
            && let Some(wanted) = &self.wanted
        {
            let mut job = self.job.take().unwrap_or_else(|| start(wanted, event_loop));
            match job.work.next_before(deadline) {
                Ok(Ok((image, beds))) => {
                    self.keep(job.scene, image, beds, images);
                    has_news = true;
                }
                Ok(Err(error)) => {
                    warn!("the backdrop was not baked: {error}");
                    self.is_behind = job.scene != *wanted;
                }
                Err(RecvTimeoutError::Disconnected) => self.is_behind = job.scene != *wanted,
                Err(RecvTimeoutError::Timeout) => {
                    self.job = Some(job);
                    break;
                }
            }
        }
        has_news
    }

    fn keep(
        &mut self,
        scene: Scene,
        image: Image,
        beds: Vec<PlantBed>,
        images: &mut Assets<Image>,
    ) {
        let cell = scene.board.as_ref().map_or(1.0, |board| board.cell);
        let plants = beds.into_iter().map(|bed| plants(bed, cell, images));
        let baked = Baked {
            plants: plants.collect(),
            image: images.add(image),
            scene,
            is_stale: false,
        };
        self.kept.insert(0, baked);
        self.look_in_kept();
        self.kept.truncate(MOST_KEPT);
    }

    /// Brings the wanted picture to the front, or else the newest that is like it.
    fn look_in_kept(&mut self) {
        let Some(wanted) = &self.wanted else {
            self.is_behind = false;
            return;
        };
        let is_it = |baked: &Baked| !baked.is_stale && baked.scene == *wanted;
        let found = self.kept.iter().position(is_it);
        self.is_behind = found.is_none();
        let alike = || self.kept.iter().position(|it| it.scene.is_like(wanted));
        if let Some(index) = found.or_else(alike) {
            self.kept[..=index].rotate_right(1);
        }
    }
}

fn start(scene: &Scene, event_loop: Option<&EventLoopProxyWrapper>) -> Job {
    let copy = scene.clone();
    Job {
        scene: scene.clone(),
        work: Background::start(event_loop, iter::once_with(move || copy.paint())),
    }
}

fn plants(bed: PlantBed, cell: f32, images: &mut Assets<Image>) -> Plants {
    let size = UVec2::new(bed.picture.width(), bed.picture.height()).as_vec2();
    Plants {
        sprite: Sprite {
            custom_size: Some(size / cell),
            // The board's y grows downwards.
            flip_y: true,
            ..Sprite::from_image(images.add(art::to_image(bed.picture)))
        },
        root: Anchor(bed.root / size - 0.5),
        places: bed.places,
    }
}
