//! The bill for damages, in coins.

use serde::Deserialize;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Prices {
    /// Charged once for each injured bystander.
    pub bystander: u32,
    pub limb: u32,
    pub funeral: u32,
}

/// Lines in the order of their first charge. `Item` is the game's identifier for a line.
#[derive(Clone, Debug)]
pub struct Bill<Item>(Vec<(Item, u32, u32)>);

impl<Item> Default for Bill<Item> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<Item: Copy + PartialEq> Bill<Item> {
    pub fn charge(&mut self, item: Item, price: u32) {
        match self.0.iter_mut().find(|line| line.0 == item) {
            Some((_, count, subtotal)) => (*count, *subtotal) = (*count + 1, *subtotal + price),
            None => self.0.push((item, 1, price)),
        }
    }

    /// Each line is `(item, count, subtotal)`.
    pub fn lines(&self) -> &[(Item, u32, u32)] {
        &self.0
    }

    pub fn total(&self) -> u32 {
        self.0.iter().map(|&(_, _, subtotal)| subtotal).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn equal_items_share_one_line() {
        let mut bill = Bill::default();
        for (item, price) in [("mug", 2), ("table", 15), ("mug", 2)] {
            bill.charge(item, price);
        }
        assert_eq!((bill.lines(), bill.total()), (&[("mug", 2, 4), ("table", 1, 15)][..], 19));
    }
}
