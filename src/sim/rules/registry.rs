//! Lets a world be copied. hecs cannot clone one, since it does not know that its components are
//! `Clone`, so every component is added through a registry that remembers how to clone its type.

use std::any::TypeId;
use std::collections::BTreeMap;

use hecs::{BuiltEntity, Component, EntityBuilder, EntityRef};

#[derive(Default)]
pub struct Registry {
    cloners: BTreeMap<TypeId, fn(EntityRef, &mut EntityBuilder)>,
    builder: EntityBuilder,
}

impl Registry {
    /// Adds a component to those waiting for `build`.
    pub fn add<T: Component + Clone>(&mut self, component: T) {
        self.cloners.insert(TypeId::of::<T>(), |entity, builder| {
            builder.add(T::clone(&entity.get::<&T>().expect("the entity lists this type")));
        });
        self.builder.add(component);
    }

    /// Hands over the waiting components, to be spawned or inserted.
    pub fn build(&mut self) -> BuiltEntity<'_> {
        self.builder.build()
    }

    /// Entities keep their handles, and those of one kind keep their order. The kinds may come in
    /// another order, so any rule that mixes them sorts them first.
    pub fn clone_with(&self, entities: &hecs::World) -> (Self, hecs::World) {
        let (mut copy, mut builder) = (hecs::World::new(), EntityBuilder::new());
        for entity in entities {
            entity.component_types().for_each(|id| self.cloners[&id](entity, &mut builder));
            copy.spawn_at(entity.entity(), builder.build());
        }
        (Self { cloners: self.cloners.clone(), builder }, copy)
    }
}
