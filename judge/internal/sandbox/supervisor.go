package sandbox

import (
	"encoding/gob"
	"encoding/json"
	"errors"
	"fmt"
	"os"
)

// init turns the process into a supervisor when it was started as one. Doing it here
// means that any program which imports the judge works with no hook in its main.
func init() {
	if len(os.Args) != 3 || os.Args[1] != supervisorArg {
		return
	}
	go func() { // off the main thread, to which init is locked
		if err := supervise(os.Args[2]); err != nil {
			fmt.Fprintln(os.Stderr, err)
			os.Exit(1)
		}
		os.Exit(0)
	}()
	select {}
}

type supervisor struct {
	jail     *jail
	requests chan request // closed when the judge is gone
	replies  *gob.Encoder
	inputs   map[string]*os.File
	arriving *os.File // the input of the next command
	relay    []byte
}

func supervise(setup string) error {
	var m mode
	if err := json.Unmarshal([]byte(setup), &m); err != nil {
		return err
	}
	jail, err := newJail(m)
	if err != nil {
		return err
	}
	defer jail.close()
	s := &supervisor{
		jail: jail, requests: make(chan request), replies: gob.NewEncoder(os.Stdout),
		inputs: map[string]*os.File{}, relay: make([]byte, 0, 2*chunkSize),
	}
	defer s.forgetInputs()
	go s.listen()
	for next := range s.requests {
		if err := s.serve(next); err != nil {
			// The judge may still be sending, so the fault goes both ways that it can be heard.
			_ = s.replies.Encode(reply{Fault: faultOf(err)})
			return err
		}
	}
	return nil
}

func (s *supervisor) listen() {
	defer close(s.requests)
	for requests := gob.NewDecoder(os.Stdin); ; {
		var next request
		if requests.Decode(&next) != nil {
			return
		}
		s.requests <- next
	}
}

func (s *supervisor) serve(next request) (err error) {
	if next.Cancel { // it came after its run had ended
		return nil
	}
	if next.Forget {
		s.forgetInputs()
	}
	input := s.inputs[next.InputKey]
	if input == nil {
		if s.arriving == nil {
			if s.arriving, err = s.jail.newInput(); err != nil {
				return err
			}
		}
		if next.Command == nil {
			_, err = s.arriving.Write(next.Chunk)
			return err
		}
		input, s.arriving = s.arriving, nil
		if next.InputKey == "" {
			defer dropInput(input)
		} else {
			s.inputs[next.InputKey] = input
		}
	}
	return s.run(next.Command, input)
}

func (s *supervisor) forgetInputs() {
	for key, input := range s.inputs {
		dropInput(input)
		delete(s.inputs, key)
	}
}

func (s *supervisor) run(command *Command, input *os.File) error {
	folder, err := s.jail.prepare(command)
	if err != nil {
		return fmt.Errorf("prepare the sandbox: %w", err)
	}
	if err := furnish(folder, command); err != nil {
		return err
	}
	result, rest := &Result{}, []byte(nil)
	for _, args := range command.Steps {
		if len(rest) > 0 {
			_ = s.replies.Encode(reply{Output: rest}) // the last reply shows whether the judge is there
		}
		if result, rest, err = s.watch(command, args, input, folder); err != nil {
			return err
		}
		if !result.Succeeded() {
			break
		}
	}
	if command.Keep != "" && result.Succeeded() {
		if err := collect(folder, command.Keep); err != nil {
			return fmt.Errorf("keep the built program: %w", err)
		}
	}
	if !result.Succeeded() {
		if err := s.jail.diskFault(); err != nil {
			return err
		}
	}
	return errors.Join(s.replies.Encode(reply{Output: rest, Result: result}), s.jail.tidy())
}
