//! The field, with its overlays, trails, arcs and banners.

use macroquad::math::{Rect, Vec2};

use super::arcs::draw_arcs;
use super::banners::Banners;
use super::camera::EditorCamera;
use super::overlays::draw_overlays;
use super::painter::FieldPainter;
use super::trails::draw_trails;
use crate::app::FrameInfo;
use crate::app::ui::{self, Ui};
use crate::draw::{Art, SceneView};
use crate::sim::data::Bounds;
use crate::workbench::action::Overlay;
use crate::workbench::model::Session;
use crate::workbench::ui_state::UiState;

/// Lets the trails stand out from the field.
const PAUSED_DIM: f32 = 0.3;

pub struct FieldView {
    scene: SceneView,
    camera: EditorCamera,
    banners: Banners,
    /// The field and the tick that the scene has seen.
    shown: (usize, u32),
    /// Where the pointer last held the field.
    held_at: Vec2,
}

impl FieldView {
    pub fn new(session: &Session) -> Self {
        let mut scene = SceneView::new(session.world());
        scene.shake = false;
        Self {
            scene,
            camera: EditorCamera::default(),
            banners: Banners::default(),
            shown: (session.field_index(), 0),
            held_at: Vec2::ZERO,
        }
    }

    /// Animates a tick that has just been played, or cuts to wherever else the session has gone.
    pub fn catch_up(&mut self, session: &Session) {
        let (world, (field, tick)) = (session.world(), self.shown);
        self.shown = (session.field_index(), session.timeline().tick());
        if self.shown == (field, tick) {
            return;
        }
        if self.shown == (field, tick + 1) {
            self.scene.tick(world, &world.events);
        } else {
            self.scene.snap(world);
        }
        self.camera.seek_fox();
    }

    pub fn drag(&mut self, ui: &mut Ui, area: Rect) {
        if let Some(at) = ui.dragged("field", area) {
            if !ui.tapped(area) {
                self.camera.dragged += at - self.held_at;
            }
            self.held_at = at;
        }
    }

    /// `area` starts at the corner of the view.
    pub fn draw(
        &mut self,
        art: &Art,
        frame: &FrameInfo,
        area: Rect,
        state: &UiState,
        session: &Session,
    ) {
        let (world, size, blend) = (session.world(), area.size(), frame.blend);
        let usual = Bounds::new(self.scene.usual_corner(world, size, blend), size);
        self.scene.pan = self.camera.aim(session, usual, frame.seconds);
        self.scene.draw(art, world, size, blend);
        ui::dim(art, size, if session.is_paused() { PAUSED_DIM } else { 0.0 });

        let in_view = Bounds::new(self.scene.to_world(Vec2::ZERO), size);
        let mut painter = FieldPainter::new(art, in_view, &world.fox());
        draw_overlays(&mut painter, state, session);
        let fox_has_trail = draw_trails(&mut painter, session);
        if state.shows(Overlay::Arcs) {
            draw_arcs(&mut painter, session, state.setting(), !fox_has_trail, blend);
        }
        // Its box is what the Bodies overlay is there to show.
        if !state.shows(Overlay::Bodies) {
            self.scene.bring_fox_forward(art, world, blend);
        }
        painter.write_labels();
        self.banners.draw(art, area, state, session, self.scene.to_view(world.fox().feet));
    }
}
