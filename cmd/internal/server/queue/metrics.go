package queue

import (
	"context"
	"errors"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"example.com/mazejudge/cmd/internal/server/store"
)

// Metrics are a worker's own.
type Metrics struct {
	turns *prometheus.HistogramVec
	waits prometheus.Histogram
}

// NewMetrics registers them, and those of the whole queue.
func NewMetrics(registry prometheus.Registerer, s *store.Store) *Metrics {
	registry.MustRegister(backlog{s})
	seconds := prometheus.ExponentialBuckets(0.25, 2, 14)
	return &Metrics{
		turns: promauto.With(registry).NewHistogramVec(prometheus.HistogramOpts{
			Name: "mazejudge_turn_seconds", Help: "How long each turn of judging took.", Buckets: seconds,
		}, []string{"language", "stage", "ending"}),
		waits: promauto.With(registry).NewHistogram(prometheus.HistogramOpts{
			Name: "mazejudge_submit_to_score_seconds", Help: "From a receipt to its first score.", Buckets: seconds,
		}),
	}
}

// An ending says how a turn ended.
type ending string

const (
	finished ending = "finished"
	paused   ending = "paused"
	failed   ending = "failed"
)

// tell logs a turn, and counts it.
func (w *Worker) tell(t *task, got yield, err error) {
	took := time.Since(t.began)
	if err == nil && got.attempt != nil {
		err = got.attempt.Err()
	}
	log := w.Log.With("submission", t.PublicID, "language", t.Language, "stage", t.Stage, "ms", took.Milliseconds())
	how := finished
	switch {
	case err != nil && !errors.Is(err, context.Canceled):
		how = failed
		log.Error("judging failed", "error", err.Error())
	case got.attempt == nil, err != nil:
		how = paused
		log.Info("paused")
	default:
		log.Info("judged", "verdict", got.attempt.Result.Verdict)
	}
	w.Metrics.turns.WithLabelValues(t.Language, string(t.Stage), string(how)).Observe(took.Seconds())
	if how == finished && t.Priority == store.NewScore {
		w.Metrics.waits.Observe(time.Since(t.At).Seconds())
	}
}

// A backlog reads the database at each scrape, so every process gives the same figures.
type backlog struct{ store *store.Store }

var (
	waitingMetric = prometheus.NewDesc("mazejudge_waiting_submissions",
		"Submissions that wait or are being judged.", []string{"language", "work"}, nil)
	oldestMetric = prometheus.NewDesc("mazejudge_oldest_unscored_seconds",
		"The age of the oldest new submission that has no score.", nil, nil)
	workersMetric  = prometheus.NewDesc("mazejudge_workers", "Workers that are alive.", nil, nil)
	databaseMetric = prometheus.NewDesc("mazejudge_database_up", "1 if the database can be read.", nil, nil)
)

var workAt = map[store.Priority]string{
	store.NewScore:           "score",
	store.NewExplanation:     "explanation",
	store.RegradeScore:       "regrade",
	store.RegradeExplanation: "regrade-explanation",
}

func (backlog) Describe(out chan<- *prometheus.Desc) {
	for _, metric := range []*prometheus.Desc{waitingMetric, oldestMetric, workersMetric, databaseMetric} {
		out <- metric
	}
}

func (b backlog) Collect(out chan<- prometheus.Metric) {
	gauge := func(metric *prometheus.Desc, value float64, labels ...string) {
		out <- prometheus.MustNewConstMetric(metric, prometheus.GaugeValue, value, labels...)
	}
	var workers store.Workers
	backlogs, err := store.Fetch(context.Background(), b.store, func(tx *store.Tx) (_ []store.Backlog, err error) {
		workers, err = tx.Workers(time.Now())
		if err != nil {
			return nil, err
		}
		return tx.Backlogs()
	})
	if err != nil {
		gauge(databaseMetric, 0)
		return
	}
	var oldest time.Duration
	for _, waiting := range backlogs {
		gauge(waitingMetric, float64(waiting.Count), waiting.Language, workAt[waiting.Priority])
		if waiting.Priority == store.NewScore && !workers.Lacks(waiting.Language) {
			oldest = max(oldest, time.Since(waiting.Oldest))
		}
	}
	gauge(oldestMetric, oldest.Seconds())
	gauge(workersMetric, float64(len(workers)))
	gauge(databaseMetric, 1)
}
