//! Draws the workbench: the field with its overlays, the panel beside it and the dock below.

mod arcs;
mod banners;
mod dock;
mod lens;
mod overlays;
mod panel;
mod screen;
mod sheet;
mod trails;
mod ui;

pub use screen::View;
