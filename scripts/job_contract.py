"""An import-linter contract that finds the window's jobs by itself, so a new one needs no line."""

from grimp import ImportGraph
from importlinter import Contract, ContractCheck, fields, output


class JobContract(Contract):
    """Every package in `container` that is not `shared` is a job.

    A job is imported only from within itself, and by the module that has the `list` of jobs.
    """

    container = fields.StringField()
    shared = fields.SetField(subfield=fields.StringField())
    list = fields.StringField()

    def check(self, graph: ImportGraph, verbose: bool) -> ContractCheck:
        intrusions = []
        for job in graph.find_children(self.container):
            inside = graph.find_descendants(job)
            if inside and job.rpartition(".")[2] not in self.shared:
                allowed = {job, *inside, f"{self.container}.{self.list}"}
                intrusions += [
                    f"{importer} -> {module}"
                    for module in (job, *inside)
                    for importer in graph.find_modules_that_directly_import(module) - allowed
                ]
        return ContractCheck(kept=not intrusions, metadata={"intrusions": sorted(intrusions)})

    def render_broken_contract(self, check: ContractCheck) -> None:
        for intrusion in check.metadata["intrusions"]:
            output.print_error(intrusion)
