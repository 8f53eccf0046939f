//! Paints a board into a picture as the plain themes show it, and stamps on the ground and the things of any theme.

pub(super) mod picture;
pub(super) mod pixmap_shapes;
mod shores;
pub(super) mod stamps;
