"""Forecasts already made, filed by everything that went into them."""

import json
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from pydantic import ValidationError

from kitgen.model.campaign import CampaignState
from kitgen.model.forecast import Forecast
from kitgen.resources import VERSION
from kitgen.storage.atomic import write_atomically
from kitgen.storage.layout import Layout
from kitgen.storage.yaml_writing import as_data

_MOST_KEPT = 50


class ForecastCache:
    """Only a convenience: what cannot be read or written is worked out again."""

    def __init__(self, campaign_folder: Path) -> None:
        self._house = campaign_folder / "house"
        self._folder = Layout(campaign_folder).forecasts

    @property
    def is_empty(self) -> bool:
        return not self._folder.exists()

    def get(self, known: CampaignState) -> Forecast | None:
        with suppress(OSError, ValidationError):
            return Forecast.model_validate_json(self._path(known).read_bytes())
        return None

    def put(self, known: CampaignState, forecast: Forecast) -> None:
        with suppress(OSError):
            write_atomically(self._path(known), forecast.model_dump_json().encode())
            oldest_first = sorted(self._folder.iterdir(), key=lambda path: path.stat().st_mtime)
            for path in oldest_first[:-_MOST_KEPT]:
                path.unlink()

    def _path(self, known: CampaignState) -> Path:
        files = (path for path in sorted(self._house.rglob("*")) if path.is_file())
        house = [(str(p.relative_to(self._house)), p.stat().st_mtime_ns) for p in files]
        inputs = json.dumps([VERSION, house, as_data(known)])
        return self._folder / f"{sha256(inputs.encode()).hexdigest()}.json"
