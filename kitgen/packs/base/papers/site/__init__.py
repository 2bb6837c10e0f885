"""The players' site, for between game nights. Each page is made from what one company may see."""
