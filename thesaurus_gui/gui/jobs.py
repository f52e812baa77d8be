"""The one list of jobs. The first start, and each new thesaurus, lands in the first."""

from .atlas.job import AtlasJob
from .edit.job import EditJob
from .explore.job import ExploreJob
from .research.job import ResearchJob
from .write.job import WriteJob
from .write.look_up import LoneLookUps, LookUps

__all__ = ["JOBS", "LoneLookUps", "LookUps"]

JOBS = (ExploreJob, WriteJob, EditJob, ResearchJob, AtlasJob)
