#!/usr/bin/env bash
#SBATCH --job-name=refscope
#SBATCH --array=1-24
#SBATCH --cpus-per-task=4
#SBATCH --mem=8G
#SBATCH --time=12:00:00
#
# Reproduces Chen, Same and van Deemter (2021) as a Slurm array: one task for each model and classification task, and
# three for the importance analyses. Any other number of tasks works too. Where the nodes have no network, fetch first:
#
#   refscope-cli fetch webnlg --to webnlg && refscope-cli fetch glove && refscope-cli fetch bert
#   refscope-cli new study webnlg
#   sbatch reproduce.slurm study
#
# The last task to finish leaves the whole report in study/reports/chen2021. Submit it again to resume. The three BERT
# tasks share one retraining: two wait while the first does it. The tasks may run on different nodes, since they only read
# the project's database, which needs no shared memory.
set -euo pipefail

exec refscope-cli reproduce "${1:?Name the project}" --paper chen2021 --threads "${SLURM_CPUS_PER_TASK:-1}" \
    --shard "$SLURM_ARRAY_TASK_ID/$SLURM_ARRAY_TASK_COUNT" "${@:2}"
