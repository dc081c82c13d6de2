//! A bomb's faces in an app with no window, for tests that press parts and read labels.

use std::time::Duration;

use bevy::{
    camera::NormalizedRenderTarget,
    picking::{backend::HitData, pointer::Location, pointer::PointerId},
    prelude::*,
};

use super::{BombSystems, ChessPiece, ControlInput, InReach, Label, ModuleFace, Pressable, update_faces};
use crate::bomb::{Bomb, Slot, Step};

#[derive(Resource)]
struct TestBomb(Bomb);

pub struct FaceHarness(pub App);

impl FaceHarness {
    /// Shows the faces of the registered modules. Every face is in reach.
    pub fn new(bomb: Bomb) -> Self {
        Self::with_faces(bomb, crate::modules::faces)
    }

    /// Shows the faces that the plugin `faces` adds.
    pub fn with_faces(bomb: Bomb, faces: fn(&mut App)) -> Self {
        let mut app = App::new();
        app.add_plugins((MinimalPlugins, super::plugin, faces));
        app.init_resource::<ButtonInput<MouseButton>>();
        app.add_observer(|input: On<ControlInput>, mut bomb: ResMut<TestBomb>| bomb.0.act(input.slot, input.action));
        let show = |world: &mut World| world.resource_scope(|world, bomb: Mut<TestBomb>| update_faces(world, &bomb.0));
        app.add_systems(Update, show.in_set(BombSystems::Announce));
        let slots: Vec<_> = bomb.modules().map(|(slot, _)| slot).collect();
        app.insert_resource(TestBomb(bomb));
        for slot in slots {
            app.world_mut().spawn((ModuleFace(slot), InReach));
        }
        app.update();
        Self(app)
    }

    pub fn bomb(&mut self) -> &mut Bomb {
        &mut self.0.world_mut().resource_mut::<TestBomb>().into_inner().0
    }

    pub fn wait(&mut self, time: Duration) {
        let then = self.bomb().now() + time;
        self.bomb().advance_to(then);
        self.0.update();
    }

    fn part(&mut self, name: &str) -> Entity {
        let mut parts = self.0.world_mut().query::<(Entity, &Name)>();
        let found = parts.iter(self.0.world()).find(|(_, known)| known.as_str() == name);
        found.unwrap_or_else(|| panic!("no part is called {name}")).0
    }

    fn is_shown(&self, part: Entity) -> bool {
        let part = self.0.world().entity(part);
        part.get() != Some(&Visibility::Hidden) && part.get::<ChildOf>().is_none_or(|parent| self.is_shown(parent.0))
    }

    pub fn shows(&mut self, name: &str) -> bool {
        let part = self.part(name);
        self.is_shown(part)
    }

    /// Returns the visible text and chess figures on a part and its children, run together.
    pub fn read(&mut self, name: &str) -> String {
        fn text(harness: &FaceHarness, part: Entity) -> String {
            let entity = harness.0.world().entity(part);
            let piece = entity
                .get::<ChessPiece>()
                .and_then(|piece| piece.0)
                .map(|token| format!("{}{}", crate::chess::figure(token.piece), crate::text::join(token.number, "")));
            let own =
                entity.get::<Label>().map(|label| label.text.clone()).or(piece).filter(|_| harness.is_shown(part));
            let children = harness.0.world().get::<Children>(part).into_iter().flatten();
            children.fold(own.unwrap_or_default(), |all, &child| all + &text(harness, child))
        }
        let part = self.part(name);
        text(self, part)
    }

    pub fn press(&mut self, name: &str) {
        assert!(self.shows(name), "{name} is hidden");
        let part = self.part(name);
        self.press_part(part);
    }

    fn press_part(&mut self, part: Entity) {
        let location = Location { target: NormalizedRenderTarget::None { width: 1, height: 1 }, position: Vec2::ZERO };
        let press = Press { button: PointerButton::Primary, hit: HitData::new(part, 0.0, None, None), count: 1 };
        self.0.world_mut().resource_mut::<ButtonInput<MouseButton>>().press(MouseButton::Left);
        self.0.world_mut().trigger(Pointer::new(PointerId::Mouse, location, press, part));
        self.0.world_mut().flush();
        self.0.update();
    }

    pub fn release(&mut self) {
        self.0.world_mut().resource_mut::<ButtonInput<MouseButton>>().release(MouseButton::Left);
        self.0.update();
    }

    /// Does what [`Bomb::perform`] does, but by pressing the visible part that has each control.
    pub fn perform(&mut self, slot: Slot, steps: &[Step]) {
        for step in steps {
            match *step {
                Step::Press(control) | Step::Tap(control) => {
                    let world = self.0.world_mut();
                    let parts: Vec<_> = world
                        .query::<(Entity, &Pressable)>()
                        .iter(world)
                        .map(|(part, &pressable)| (part, pressable.0))
                        .collect();
                    let found = parts
                        .into_iter()
                        .find(|&(part, own)| own == control && self.is_shown(part) && self.slot_of(part) == slot);
                    self.press_part(found.unwrap_or_else(|| panic!("no visible part has {control:?}")).0);
                }
                Step::Release(_) | Step::Skip(_) => {}
                Step::Wait(_) | Step::WaitForDigit(_) | Step::WaitForSeconds(_) | Step::Settle => {
                    _ = self.bomb().perform(slot, std::slice::from_ref(step))
                }
            }
            if matches!(step, Step::Tap(_) | Step::Release(_)) {
                self.release();
            }
            self.0.update();
        }
    }

    fn slot_of(&self, part: Entity) -> Slot {
        let part = self.0.world().entity(part);
        part.get::<ModuleFace>().map_or_else(|| self.slot_of(part.get::<ChildOf>().unwrap().0), |face| face.0)
    }

    pub fn click(&mut self, name: &str) {
        self.press(name);
        self.release();
    }
}
