"""The one list of jobs. The first start, and each new thesaurus, lands in the first."""

from .edit.job import EditJob
from .explore.job import ExploreJob
from .research.job import ResearchJob
from .write.job import WriteJob

JOBS = (ExploreJob, WriteJob, EditJob, ResearchJob)
