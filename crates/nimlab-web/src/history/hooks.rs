//! How a component keeps its state through a reload, Back and Forward.

use dioxus::{core::current_scope_id, prelude::*};
use serde::{Serialize, de::DeserializeOwned};

use super::History;

pub(super) fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("every key is text")
}

/// Like `use_signal`, but the value comes back with its screen, for the same pupil. `name` must be
/// the screen's only one. A component that the screen itself removes or replaces loses the value.
pub fn use_kept<Value: Serialize + DeserializeOwned + 'static>(
    name: &str,
    initial: impl FnOnce() -> Value,
) -> Signal<Value> {
    let (owner, value) = use_hook(|| {
        let (owner, kept) = ValueOwner::take(name);
        let kept = kept.and_then(|text| serde_json::from_str(&text).ok());
        (owner, Signal::new(kept.unwrap_or_else(initial)))
    });
    use_effect(move || owner.write(json(&*value.read())));
    use_drop(move || owner.release());
    value
}

/// Stores one kept value for the component that owns it. Only the newest owner of a name may write.
#[derive(Clone, Copy)]
struct ValueOwner {
    history: History,
    name: CopyValue<String>,
    scope: ScopeId,
    /// How many layers were open when the value was first kept.
    layers: usize,
}

impl ValueOwner {
    fn take(name: &str) -> (Self, Option<String>) {
        let (mut history, scope) = (consume_context::<History>(), current_scope_id());
        // A component is dropped only after its replacement is made. That one must not inherit its value.
        let is_free = history.value_owners.write().insert(name.to_owned(), scope).is_none();
        let (layers, kept) = history.state().values.remove(name).filter(|_| is_free).unzip();
        let layers = layers.unwrap_or(history.entry().layers);
        (Self { history, name: CopyValue::new(name.to_owned()), scope, layers }, kept)
    }

    fn is_newest(self) -> bool {
        let value_owners = self.history.value_owners.try_peek();
        value_owners
            .is_ok_and(|value_owners| value_owners.get(&*self.name.peek()) == Some(&self.scope))
    }

    fn write(self, text: String) {
        if self.is_newest() {
            let name = self.name.cloned();
            self.history.edit(|state| _ = state.values.insert(name, (self.layers, text)));
        }
    }

    fn release(mut self) {
        if self.is_newest() {
            let name = self.name.cloned();
            self.history.value_owners.write().remove(&name);
            // If a layer has opened or closed since, the value stays, since Back or Forward can show it again.
            if self.layers == self.history.entry().layers {
                self.history.edit(|state| _ = state.values.remove(&name));
            }
        }
    }
}

/// Something that opens over a screen or takes its place, such as a dialog or a game that tests a
/// guess. It has an entry in the history: Back closes it, and a reload or Forward shows it again.
pub struct Layer<Value: 'static = ()> {
    history: History,
    name: CopyValue<String>,
    value: Memo<Option<Value>>,
}

pub fn use_layer<Value: DeserializeOwned + PartialEq + 'static>(name: &str) -> Layer<Value> {
    let history = use_context::<History>();
    let name = use_hook(|| CopyValue::new(name.to_owned()));
    let value = use_memo(move || {
        let open = history.open_layers.read();
        serde_json::from_str(&open.iter().find(|(open, _)| *open == *name.peek())?.1).ok()
    });
    Layer { history, name, value }
}

impl<Value: Serialize + Clone + PartialEq> Layer<Value> {
    pub fn get(self) -> Option<Value> {
        self.value.cloned()
    }

    pub fn is_open(self) -> bool {
        self.value.read().is_some()
    }

    pub fn open(self, value: Value) {
        self.history.open_layer(&self.name.peek(), &value);
    }

    /// Closes it, and any that are open over it.
    pub fn close(self) {
        self.history.close_layer(&self.name.peek());
    }
}

impl<Value> Clone for Layer<Value> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<Value> Copy for Layer<Value> {}

impl<Value> PartialEq for Layer<Value> {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}
