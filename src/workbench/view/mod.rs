//! Draws the workbench: the field with its overlays, the panel beside it and the dock below.

mod arcs;
mod banners;
mod camera;
mod dock;
mod overlays;
mod painter;
mod panel;
mod screen;
mod trails;
mod ui;

pub use screen::View;
