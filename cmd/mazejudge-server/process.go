package main

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"os"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"
	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"

	"example.com/mazejudge/cmd/internal/cli"
	"example.com/mazejudge/cmd/internal/server/queue"
	"example.com/mazejudge/cmd/internal/server/shelf"
	"example.com/mazejudge/cmd/internal/server/store"
	"example.com/mazejudge/cmd/internal/server/web"
	"example.com/mazejudge/judge/message"
)

var (
	jobsHelp    = message.Define("server.help-jobs", "judge `N` programs at once (default one for each core)")
	metricsHelp = message.Define("server.help-metrics",
		"serve /metrics and /healthz at `ADDRESS`, such as 127.0.0.1:9090; keep it private")
	cannotListen = message.Define("server.cannot-listen", "cannot listen at {address}: {cause}")
)

// processFlags are shared by serve and work.
type processFlags struct {
	databaseFlags
	jobs    int
	metrics string
}

func (f *processFlags) add(command *cobra.Command) {
	f.databaseFlags.add(command)
	command.Flags().IntVarP(&f.jobs, "jobs", "j", 0, cli.Words(jobsHelp))
	command.Flags().StringVar(&f.metrics, "metrics", "", cli.Words(metricsHelp))
}

// A process is what serve and work have in common, and the parts of them that run.
type process struct {
	flags    *processFlags
	log      *slog.Logger
	store    *store.Store
	queue    *queue.Queue
	shelf    *shelf.Shelf
	registry *prometheus.Registry
	metrics  *queue.Metrics
	parts    *errgroup.Group
}

// run has start begin the parts, and returns when they have stopped. They stop when ctx ends, or one of them fails.
func (f *processFlags) run(ctx context.Context, start func(context.Context, *process) error) error {
	s, err := f.open(ctx)
	if err != nil {
		return err
	}
	defer s.Close()
	p := &process{flags: f, store: s, shelf: shelf.New(s), registry: prometheus.NewRegistry()}
	p.log = slog.New(slog.NewJSONHandler(os.Stderr, nil))
	p.registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	p.metrics = queue.NewMetrics(p.registry, s)
	p.queue, err = queue.New(s, p.log)
	if err != nil {
		return err
	}
	p.parts, ctx = errgroup.WithContext(ctx)
	p.parts.Go(func() error {
		if err := p.serveMetrics(ctx); err != nil {
			return err
		}
		return start(ctx, p)
	})
	err = p.parts.Wait()
	if err == nil {
		p.log.Info("stopped")
	}
	return err
}

func (p *process) serveMetrics(ctx context.Context) error {
	if p.flags.metrics == "" {
		return nil
	}
	listener, err := listen(p.flags.metrics)
	if err != nil {
		return err
	}
	mux := http.NewServeMux()
	mux.Handle("GET /metrics", promhttp.HandlerFor(p.registry, promhttp.HandlerOpts{}))
	mux.Handle("GET /healthz", web.Health(p.store.Check))
	p.serve(ctx, listener, mux)
	p.log.Info("metrics", "address", listener.Addr().String())
	return nil
}

func listen(address string) (net.Listener, error) {
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return nil, cannotListen.Text("address", address).Wrap(message.BadInput, err)
	}
	return listener, nil
}

// lastRequests is how long those that are under way may take once the server is told to stop.
const lastRequests = 25 * time.Second

func (p *process) serve(ctx context.Context, listener net.Listener, handler http.Handler) {
	server := &http.Server{
		Handler:           handler,
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       5 * time.Minute,
		WriteTimeout:      10 * time.Minute,
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    32 << 10,
		ErrorLog:          slog.NewLogLogger(p.log.Handler(), slog.LevelError),
	}
	p.parts.Go(func() error {
		err := server.Serve(listener)
		if errors.Is(err, http.ErrServerClosed) {
			return nil
		}
		return err
	})
	p.parts.Go(func() error {
		<-ctx.Done()
		last, cancel := context.WithTimeout(context.WithoutCancel(ctx), lastRequests)
		defer cancel()
		_ = server.Shutdown(last) // whoever is cut off has no receipt, and sends again
		return server.Close()
	})
}
